import type { VNode } from 'preact';
import type { PanelState } from '../../shared/panel.ts';
import type { Send } from './use-worker.ts';
import './stop.css';

/** It never turns into Resume, so pressing it twice in a hurry is safe. */
export const StopButton = ({ state, send }: { state?: PanelState; send: Send }): VNode => (
  <button
    type="button"
    class="stop"
    title={`Stop every agent${state?.shortcut ? ` (${state.shortcut})` : ''}`}
    aria-disabled={state?.stopped}
    onClick={() => send({ type: 'stop' })}
  >
    Stop
  </button>
);

export const StoppedNotice = ({ send }: { send: Send }): VNode => (
  <section role="alert" class="stopped">
    <div class="row">
      <div>
        <h2>Stopped</h2>
        <p class="hint">No agent can read or act.</p>
      </div>
      <button type="button" class="primary" onClick={(event) => event.isTrusted && send({ type: 'resume' })}>
        Resume
      </button>
    </div>
  </section>
);
