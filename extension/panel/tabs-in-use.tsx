import type { VNode } from 'preact';
import { type Connection, clientName, type PanelSession } from '../../shared/panel.ts';
import { TakeBack } from './lending.tsx';
import { PageLabel } from './page-label.tsx';
import type { Send } from './use-worker.ts';
import './tabs-in-use.css';

interface Props {
  sessions: PanelSession[];
  connection: Connection;
  send: Send;
}

function TabButton({ tab, send }: { tab: PanelSession['tabs'][number]; send: Send }): VNode {
  return (
    <button type="button" class="tab" title="Show this tab" onClick={() => send({ type: 'showTab', id: tab.id })}>
      <span class="number">{tab.number}</span>
      <PageLabel tab={tab} />
      {tab.busy ? <span class="busy">Working</span> : tab.lent && <span class="hint">Lent</span>}
    </button>
  );
}

function describeIdle(connection: Connection): string {
  if (connection.state !== 'connected') return 'The tabs that an agent opens show here.';
  if (!connection.clients) return 'Ask your agent to open a page, and it shows here.';
  return `${connection.clients === 1 ? 'One client is' : `${connection.clients} clients are`} connected.`;
}

export function TabsInUse({ sessions, connection, send }: Props): VNode | null {
  const working = sessions.filter(({ tabs }) => tabs.length);
  if (!working.length && connection.state === 'failed') return null;
  return (
    <section aria-labelledby="tabs" class="tabs">
      <h2 id="tabs">{working.length ? 'Tabs in use' : 'No tabs in use'}</h2>
      {!working.length && <p class="hint">{describeIdle(connection)}</p>}
      {working.map(({ session, client, tabs }) => (
        <div key={session}>
          <h3>{clientName(client)}</h3>
          <ul aria-label={`Tabs of ${clientName(client)}`}>
            {tabs.map((tab) => (
              <li key={tab.id} class="row">
                <TabButton tab={tab} send={send} />
                <TakeBack tab={tab} send={send} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
