import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseHostRule } from '../../shared/guard/hosts.ts';
import type { Access } from '../../shared/guard/rules.ts';
import { LevelOptions } from './site-rule.tsx';
import type { Send } from './use-worker.ts';

export function AddRule({ send }: { send: Send }): VNode {
  const [typed, setTyped] = useState('');
  const [access, setAccess] = useState<Access>('act');
  const [refused, setRefused] = useState(false);

  function add(event: Event): void {
    event.preventDefault();
    const host = parseHostRule(typed);
    setRefused(!host);
    if (!host) return;
    send({ type: 'changeRule', rule: { host, access } });
    setTyped('');
  }

  return (
    <form onSubmit={add} class="add-rule">
      <label for="host">Add a site</label>
      <div class="field">
        <input
          id="host"
          value={typed}
          placeholder="example.com"
          autocomplete="off"
          spellcheck={false}
          aria-invalid={refused}
          aria-describedby="host-hint"
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setRefused(false);
          }}
        />
        <select aria-label="Access" value={access} onChange={(event) => setAccess(event.currentTarget.value as Access)}>
          <LevelOptions />
        </select>
        <button type="submit">Add</button>
      </div>
      <p id="host-hint" aria-live="polite" class={refused ? 'error' : 'hint'}>
        {refused
          ? 'That is not a site. Type one host, such as example.com, or paste an address.'
          : 'A rule covers the host and every host below it.'}
      </p>
    </form>
  );
}
