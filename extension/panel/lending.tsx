import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clientName, type PanelSession, type PanelTab, plain } from '../../shared/panel.ts';
import { PageLabel } from './page-label.tsx';
import { TableExport } from './table-export.tsx';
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

function Lend({ tab, state, send, call }: ViewProps & { tab: PanelTab }): VNode {
  const sessions = state.sessions.filter(({ own }) => !own);
  const [chosen, choose] = useState('');
  const session = sessions.find((each) => each.session === chosen)?.session;
  return (
    <section aria-labelledby="lend">
      <h2 id="lend">Your tab</h2>
      <PageLabel tab={tab} />
      {state.connection.state === 'connected' && <TableExport key={tab.id} tab={tab} call={call} />}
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

export function Lending(view: ViewProps): VNode {
  const { viewed, offered } = view.state;
  return (
    <>
      {viewed && viewed.id !== offered?.id && <Lend {...view} tab={viewed} />}
      {offered && (
        <section aria-labelledby="offered" class="offered">
          <h2 id="offered">On offer</h2>
          <div class="row">
            <PageLabel tab={offered} />
            <TakeBack tab={offered} send={view.send} />
          </div>
          <p class="hint">Tell your agent to use your current tab. The first client that asks gets it.</p>
        </section>
      )}
    </>
  );
}
