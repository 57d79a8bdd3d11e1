import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Access, rulesFor, type SiteRule, type SiteRules } from '../../shared/guard/rules.ts';
import { Switch } from './switch.tsx';
import type { Send } from './use-worker.ts';

const LEVELS: Record<Access, string> = { act: 'Read and act', read: 'Read only', never: 'Never' };

export const LevelOptions = (): VNode => (
  <>
    {Object.entries(LEVELS).map(([level, label]) => (
      <option key={level} value={level}>
        {label}
      </option>
    ))}
  </>
);

export const Remove = ({ what, onClick }: { what: string } & Pick<ComponentProps<'button'>, 'onClick'>): VNode => (
  <button type="button" class="quiet remove" title="Remove" aria-label={`Remove ${what}`} onClick={onClick}>
    ✕
  </button>
);

interface Props {
  rule: SiteRule;
  rules: SiteRules;
  /** The host whose level was last changed. Its row may have moved to the other list, and takes the focus along. */
  changed: { current?: string };
  send: Send;
}

export function RuleRow({ rule, rules, changed, send }: Props): VNode {
  const { host, access } = rule;
  const level = useRef<HTMLSelectElement>(null);
  useLayoutEffect(() => {
    if (changed.current === host) level.current?.focus();
    changed.current = undefined;
  }, []);

  const change = (part: Partial<SiteRule>): void => send({ type: 'changeRule', rule: { host, ...part } });
  const wider = rulesFor(rules, host).filter((other) => other.host !== host);
  const blocker = wider.find((other) => other.access === 'never');
  const [unconfirmed, scripts] = [wider.find((other) => other.unconfirmed), wider.find((other) => other.scripts)];
  return (
    <li data-host={host}>
      <div class="row">
        <b>{host}</b>
        <select
          ref={level}
          aria-label={`Access to ${host}`}
          value={access ?? ''}
          onChange={(event) => {
            changed.current = host;
            change({ access: event.currentTarget.value as Access });
          }}
        >
          {!access && <option value="">Not set</option>}
          <LevelOptions />
        </select>
        <Remove what={`the rule for ${host}`} onClick={() => send({ type: 'removeRule', host })} />
      </div>
      {access !== 'never' && blocker && <p class="error">Blocked all the same, by the rule for {blocker.host}.</p>}
      {access !== 'never' && !blocker && (
        <fieldset aria-label={host}>
          <Switch
            name="confirm"
            label="Confirm"
            hint={unconfirmed && `Set by ${unconfirmed.host}`}
            on={!rule.unconfirmed && !unconfirmed}
            disabled={Boolean(unconfirmed)}
            onChange={(on) => change({ unconfirmed: !on })}
          />
          <Switch
            name="scripts"
            label="Scripts"
            hint={scripts && `Set by ${scripts.host}`}
            on={Boolean(rule.scripts || scripts)}
            disabled={Boolean(scripts)}
            onChange={(on) => change({ scripts: on })}
          />
        </fieldset>
      )}
    </li>
  );
}
