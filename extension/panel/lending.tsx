import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clientName, type PanelSession, type PanelTab, plain } from '../../shared/panel.ts';
import { PageLabel } from './page-label.tsx';
import type { Send, ViewProps } from './use-worker.ts';

export const TakeBack = ({ tab, send }: { tab: PanelTab; send: Send }): VNode => (
  <button
    type="button"
    class="quiet take-back"
    aria-label={`Take back ${plain(tab.title)}`}
    onClick={() => send({ type: 'takeBack', id: tab.id })}
  >
    Take back
  </button>
);

/** Two conversations of one program have the same name, so a tab of theirs tells them apart. */
const describeBorrower = ({ client, tabs: [first] }: PanelSession): string =>
  `To ${clientName(client)}${first ? ` (${plain(first.title)})` : ''}`;

function Lend({ tab, sessions, send }: { tab: PanelTab; sessions: PanelSession[]; send: Send }): VNode {
  const [chosen, choose] = useState('');
  const session = sessions.find((each) => each.session === chosen)?.session;
  return (
    <section aria-labelledby="lend">
      <h2 id="lend">Your tab</h2>
      <PageLabel tab={tab} />
      <div class="field">
        <select aria-label="Borrower" value={session ?? ''} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">To the next client that asks</option>
          {sessions.map((each) => (
            <option key={each.session} value={each.session}>
              {describeBorrower(each)}
            </option>
          ))}
        </select>
        <button
          type="button"
          class="lend"
          onClick={(event) => event.isTrusted && send({ type: 'lend', id: tab.id, session })}
        >
          Lend this tab
        </button>
      </div>
    </section>
  );
}

export const Lending = ({ state: { viewed, offered, sessions }, send }: ViewProps): VNode => (
  <>
    {viewed && viewed.id !== offered?.id && <Lend tab={viewed} sessions={sessions} send={send} />}
    {offered && (
      <section aria-labelledby="offered" class="offered">
        <h2 id="offered">On offer</h2>
        <div class="row">
          <PageLabel tab={offered} />
          <TakeBack tab={offered} send={send} />
        </div>
        <p class="hint">Tell your agent to use your current tab. The first client that asks gets it.</p>
      </section>
    )}
  </>
);
