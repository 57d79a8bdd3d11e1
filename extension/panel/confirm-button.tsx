import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { focusOnArrival } from './focus.ts';

interface Props {
  what: string;
  verb?: string;
  /** On the button that asks, if it is not the verb. */
  label?: string;
  onConfirm(): void;
}

/** Asks in place. The focus goes to Cancel, so a key that is pressed twice does no harm. */
export function ConfirmButton({ what, verb = 'Delete', label = verb, onConfirm }: Props): VNode {
  const [stage, setStage] = useState<'asking' | 'kept'>();
  if (stage !== 'asking')
    return (
      <button
        ref={stage && focusOnArrival}
        type="button"
        class="quiet danger delete"
        onClick={() => setStage('asking')}
      >
        {label}
      </button>
    );
  return (
    <fieldset class="row confirm" aria-label={`${verb} ${what}?`}>
      <span>
        {verb} {what}?
      </span>
      <button type="button" class="danger really" onClick={(event) => event.detail < 2 && onConfirm()}>
        {verb}
      </button>
      <button ref={focusOnArrival} type="button" onClick={() => setStage('kept')}>
        Cancel
      </button>
    </fieldset>
  );
}
