import type { VNode } from 'preact';
import type { Connection, PanelSession } from '../../shared/panel.ts';
import type { Send } from './use-worker.ts';

interface Props {
  sessions: PanelSession[];
  connection: Connection;
  send: Send;
}

const siteOf = (url: string): string => (URL.canParse(url) && new URL(url).host) || url;

function TabButton({ tab, send }: { tab: PanelSession['tabs'][number]; send: Send }): VNode {
  return (
    <button type="button" class="tab" title="Show this tab" onClick={() => send({ type: 'showTab', id: tab.id })}>
      <span class="number">{tab.number}</span>
      <span class="page">
        <bdi>{tab.title || 'Untitled'}</bdi>
        <span class="hint">{siteOf(tab.url)}</span>
      </span>
      {tab.busy && <span class="busy">Working</span>}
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
      {working.map(({ client, tabs }) => (
        <div key={tabs[0]?.id}>
          <h3>{client}</h3>
          <ul aria-label={`Tabs of ${client}`}>
            {tabs.map((tab) => (
              <li key={tab.id}>
                <TabButton tab={tab} send={send} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
