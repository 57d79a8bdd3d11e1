import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { PROFILE_NAME_CHARS } from '../../shared/panel.ts';
import { Switch } from './switch.tsx';
import type { Send, ViewProps } from './use-worker.ts';

function ProfileName({ name, send }: { name: string; send: Send }): VNode {
  // The draft is kept apart from the name, so that news from the worker never overwrites what is being typed.
  const [draft, setDraft] = useState<string>();
  // A plain effect runs a frame late, and would drop what was typed meanwhile.
  useLayoutEffect(() => setDraft(undefined), [name]);
  const wanted = (draft ?? name).trim();
  const changed = wanted !== '' && wanted !== name;

  function save(event: Event): void {
    event.preventDefault();
    if (changed) send({ type: 'rename', profileName: wanted });
    else setDraft(undefined);
  }

  return (
    <form onSubmit={save}>
      <label for="profile">Profile name</label>
      <div class="field">
        <input
          id="profile"
          value={draft ?? name}
          maxLength={PROFILE_NAME_CHARS}
          autocomplete="off"
          spellcheck={false}
          aria-describedby="profile-hint"
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        {changed && (
          <button type="submit" class="primary">
            Save
          </button>
        )}
      </div>
      <p id="profile-hint" class="hint">
        Clients choose this browser with <code>--profile {/^[\w.-]+$/.test(name) ? name : JSON.stringify(name)}</code>
      </p>
    </form>
  );
}

export const Settings = ({ state, send }: ViewProps): VNode => (
  <section aria-label="Settings" class="settings">
    <ProfileName name={state.profileName} send={send} />
    <Switch
      name="group"
      label="Keep agents’ tabs in a group"
      on={state.groupTabs}
      onChange={(groupTabs) => send({ type: 'groupTabs', groupTabs })}
    />
    <div class="row">
      <div>
        <h2>Shortcut for Stop</h2>
        <p class="hint">{state.shortcut || 'None is set.'}</p>
      </div>
      <button type="button" class="quiet" onClick={() => browser.tabs.create({ url: 'chrome://extensions/shortcuts' })}>
        Change
      </button>
    </div>
  </section>
);
