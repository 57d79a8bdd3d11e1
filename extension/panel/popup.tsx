import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './popup.css';
import './parts.css';
import { ConnectionBadge } from './connection.tsx';
import { focusIfLost } from './focus.ts';
import { Announcer } from './goals/announcer.tsx';
import icon from './icon.svg';
import { Questions } from './questions.tsx';
import { SidePanelButton } from './side-panel-button.tsx';
import { RecordingCard } from './skills/recording.tsx';
import { Steady } from './steady.tsx';
import { StopButton, StoppedNotice } from './stop.tsx';
import { useWorker, type ViewName, type ViewProps } from './use-worker.ts';
import { Views } from './views.tsx';

export function Popup(): VNode {
  const [state, send, call] = useWorker();
  const [[shown, subject], setPlace] = useState<[ViewName, string?]>(['Now']);
  const show: ViewProps['show'] = (...place) => setPlace(place);
  const view = { send, call, show, subject };
  // Each of these takes away the button that brought it about.
  useEffect(
    () => focusIfLost(document.querySelector('nav [aria-current]')),
    [shown, state?.stopped, !state?.recording],
  );
  return (
    <>
      <header>
        <img src={icon} alt="" width={24} height={24} />
        <h1>Tabsight</h1>
        <ConnectionBadge connection={state?.connection ?? { state: 'connecting' }} />
        <SidePanelButton />
        <StopButton state={state} send={send} />
      </header>
      {state && (
        <main>
          {state.stopped && <StoppedNotice send={send} />}
          <Questions questions={state.questions} send={send} />
          <Steady>
            {state.recording && <RecordingCard {...view} state={state} recording={state.recording} />}
            <Views {...view} state={state} shown={shown} />
          </Steady>
          <Announcer job={state.job} />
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
