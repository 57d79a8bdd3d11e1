import type { VNode } from 'preact';
import type { Failure } from '../../../shared/failure.ts';
import { withCode } from '../trouble.tsx';
import type { ViewProps } from '../use-worker.ts';

const ADVICE: Pick<Failure, 'message' | 'next'> = {
  message: 'A goal needs a model, and none is set up.',
  next: 'Start Ollama, or run `tabsight configure`.',
};

export const NoModel = ({ problem, show }: { problem?: Failure } & Pick<ViewProps, 'show'>): VNode => (
  <div role="alert" class="trouble no-model">
    <p>{withCode((problem ?? ADVICE).message)}</p>
    <p class="hint">{withCode((problem ?? ADVICE).next)} Saved flows run without a model.</p>
    <button type="button" onClick={() => show('Settings')}>
      Choose a model
    </button>
  </div>
);
