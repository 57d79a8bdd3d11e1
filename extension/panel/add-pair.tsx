import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseHostRule } from '../../shared/guard/hosts.ts';
import type { Send } from './use-worker.ts';

export function AddPair({ send }: { send: Send }): VNode {
  const [refused, setRefused] = useState(false);

  function add(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const [from, to] = ['from', 'to'].map((name) => parseHostRule(String(new FormData(form).get(name))));
    setRefused(!from || !to);
    if (!from || !to) return;
    send({ type: 'addPair', from, to });
    form.reset();
  }

  return (
    <details class="add-pair">
      <summary>Let text pass between two sites</summary>
      <form onSubmit={add} onInput={() => setRefused(false)} autocomplete="off" spellcheck={false}>
        <div class="field">
          <input id="from" name="from" aria-label="From the site" placeholder="From example.com" />
          <input id="to" name="to" aria-label="To the site" placeholder="To example.org" />
          <button type="submit">Add</button>
        </div>
        <p aria-live="polite" class={refused ? 'error' : 'hint'}>
          {refused
            ? 'Type a site in each field, such as example.com.'
            : 'Agents may then type on the second what they read on the first, without asking.'}
        </p>
      </form>
    </details>
  );
}
