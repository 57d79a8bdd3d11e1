import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { SiteRule } from '../../shared/guard/rules.ts';
import { clientName } from '../../shared/panel.ts';
import { AddPair } from './add-pair.tsx';
import { AddRule } from './add-rule.tsx';
import { Remove, RuleRow } from './site-rule.tsx';
import { Switch } from './switch.tsx';
import type { ViewProps } from './use-worker.ts';
import './sites.css';

const GRANTS: Record<string, string> = { site: 'Read and act on', script: 'Run scripts on' };

const describeGrant = (grant: string): string => grant.replace(/^\S+/, (kind) => GRANTS[kind] ?? kind);

const List = ({ title, hint, rows }: { title: string; hint?: string; rows: VNode[] }): VNode | null =>
  rows.length ? (
    <section aria-label={title} class="rules">
      <h2>{title}</h2>
      <ul>{rows}</ul>
      {hint && <p class="hint">{hint}</p>}
    </section>
  ) : null;

const Asking = ({ state: { rules }, send }: Pick<ViewProps, 'state' | 'send'>): VNode => (
  <section aria-label="When to ask">
    <Switch
      name="all"
      label="Allow all sites"
      hint="Your rules and confirmations still hold."
      on={rules.ask === 'none'}
      onChange={(on) => send({ type: 'ask', ask: on ? 'none' : 'signed-in' })}
    />
    <Switch
      name="every"
      label="Ask about every site"
      hint="Not only signed-in sites and private addresses."
      on={rules.ask === 'every'}
      onChange={(on) => send({ type: 'ask', ask: on ? 'every' : 'signed-in' })}
    />
  </section>
);

export function Sites({ state, send }: ViewProps): VNode {
  const { rules, sessions } = state;
  const changed = useRef<string | undefined>(undefined);
  const row = (rule: SiteRule): VNode => (
    <RuleRow key={rule.host} rule={rule} rules={rules} changed={changed} send={send} />
  );
  const grants = sessions.flatMap(({ session, client, granted }) =>
    granted.map((grant) => (
      <li key={session + grant} class="row" data-grant={grant}>
        <span>
          {describeGrant(grant)} <bdi class="hint">{clientName(client)}</bdi>
        </span>
        <button
          type="button"
          class="quiet"
          aria-label={`Revoke: ${describeGrant(grant)}`}
          onClick={() => send({ type: 'revoke', session, grant })}
        >
          Revoke
        </button>
      </li>
    )),
  );
  const pairs = rules.pairs.map(({ from, to }) => (
    <li key={`${from} ${to}`} class="row" data-pair={`${from} ${to}`}>
      <span>
        From <b>{from}</b> to <b>{to}</b>
      </span>
      <Remove what={`the pair ${from} to ${to}`} onClick={() => send({ type: 'removePair', from, to })} />
    </li>
  ));
  return (
    <>
      <Asking state={state} send={send} />
      <section>
        <AddRule send={send} />
      </section>
      <List title="For this task" rows={grants} />
      <List
        title="Allowed"
        hint="Confirm asks you before paying, sending, deleting, publishing, uploads and cookie exports. Scripts lets agents run code that can read your cookies."
        rows={rules.sites.filter(({ access }) => access !== 'never').map(row)}
      />
      <List title="Blocked" rows={rules.sites.filter(({ access }) => access === 'never').map(row)} />
      <List title="Text may pass" rows={pairs} />
      <section>
        <AddPair send={send} />
      </section>
    </>
  );
}
