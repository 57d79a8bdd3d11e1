import type { VNode } from 'preact';
import './popup.css';
import { ConnectionBadge } from './connection.tsx';
import icon from './icon.svg';
import { Questions } from './questions.tsx';
import { Steady } from './steady.tsx';
import { StopButton, StoppedNotice } from './stop.tsx';
import { useWorker } from './use-worker.ts';
import { Views } from './views.tsx';

export function Popup(): VNode {
  const [state, send] = useWorker();
  return (
    <>
      <header>
        <img src={icon} alt="" width={24} height={24} />
        <h1>Tabsight</h1>
        <ConnectionBadge connection={state?.connection ?? { state: 'connecting' }} />
        <StopButton state={state} send={send} />
      </header>
      {state && (
        <main>
          {state.stopped && <StoppedNotice send={send} />}
          <Questions questions={state.questions} send={send} />
          <Steady>
            <Views state={state} send={send} />
          </Steady>
          {state.problem && (
            <p role="alert" class="error failure">
              {state.problem}
            </p>
          )}
        </main>
      )}
    </>
  );
}
