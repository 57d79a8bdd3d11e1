import type { ComponentChildren, VNode } from 'preact';
import { LIMITS } from '../../../shared/limits.ts';
import { focusIfLost } from '../focus.ts';
import './composer.css';

interface Props {
  id: string;
  label: string;
  placeholder: string;
  action: string;
  text: string;
  busy: boolean;
  onInput(text: string): void;
  onSend(): void;
  children?: ComponentChildren;
}

/** Enter sends, and Shift+Enter breaks the line. */
export function Composer({ id, label, placeholder, action, text, busy, onInput, onSend, children }: Props): VNode {
  const excess = text.trim().length - LIMITS.goalChars;
  const ready = text.trim() !== '' && excess <= 0 && !busy;

  function send(event: Event): void {
    event.preventDefault();
    if (ready && event.isTrusted) onSend();
  }

  return (
    <div class={children ? 'composer tall' : 'composer'}>
      <textarea
        ref={focusIfLost}
        id={id}
        dir="auto"
        aria-label={label}
        aria-invalid={excess > 0}
        placeholder={placeholder}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && send(event)}
      />
      {children}
      <button type="button" class="primary send" aria-disabled={!ready} onClick={send}>
        {action}
      </button>
      {excess > 0 && (
        <p role="alert" class="error">
          That is {excess} characters too long.
        </p>
      )}
    </div>
  );
}
