import type { VNode } from 'preact';
import { focusOnArrival } from './focus.ts';

export const BackButton = ({ onBack }: { onBack(): void }): VNode => (
  <button ref={focusOnArrival} type="button" class="back" onClick={onBack}>
    Back
  </button>
);
