import type { VNode } from 'preact';
import type { FlowSummary } from '../../../shared/flows.ts';
import { plain } from '../../../shared/panel.ts';
import { focusOnArrival } from '../focus.ts';
import type { ViewProps } from '../use-worker.ts';
import { Secrets } from './secrets.tsx';

export const Saved = ({ flow, show }: { flow: FlowSummary } & Pick<ViewProps, 'show'>): VNode => (
  <div class="saved">
    <div class="row">
      <p id="saved">
        Saved as <b>{plain(flow.name)}</b>. It runs again with no model.
      </p>
      <button
        ref={focusOnArrival}
        type="button"
        class="quiet"
        aria-describedby="saved"
        onClick={() => show('Skills', flow.id)}
      >
        Open
      </button>
    </div>
    <Secrets secrets={flow.secrets} />
  </div>
);
