import type { VNode } from 'preact';
import { ConnectionBadge, ConnectionHelp } from './connection.tsx';
import icon from './icon.svg';
import { GroupSwitch, ProfileName } from './preferences.tsx';
import { Questions } from './questions.tsx';
import { TabsInUse } from './tabs-in-use.tsx';
import { useWorker } from './use-worker.ts';
import './popup.css';

export function Popup(): VNode {
  const [state, send] = useWorker();
  return (
    <>
      <header>
        <img src={icon} alt="" width={24} height={24} />
        <h1>Tabsight</h1>
        <ConnectionBadge connection={state?.connection ?? { state: 'connecting' }} />
      </header>
      {state && (
        <main>
          <Questions questions={state.questions} send={send} />
          <ConnectionHelp connection={state.connection} send={send} />
          <TabsInUse sessions={state.sessions} connection={state.connection} send={send} />
          <section aria-label="Settings" class="settings">
            <ProfileName name={state.profileName} send={send} />
            <GroupSwitch on={state.groupTabs} send={send} />
          </section>
        </main>
      )}
    </>
  );
}
