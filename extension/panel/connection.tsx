import type { VNode } from 'preact';
import browser from 'webextension-polyfill';
import type { Connection } from '../../shared/panel.ts';
import { CopyCommand } from './copy-command.tsx';
import type { ViewProps } from './use-worker.ts';
import './connection.css';

type Reason = Extract<Connection, { state: 'failed' }>['reason'];

const LABELS: Record<Connection['state'], string> = {
  connecting: 'Connecting…',
  connected: 'Connected',
  launched: 'Launched',
  failed: 'Not connected',
};

const ADVICE: Record<Reason, { title: string; next: string; command: string }> = {
  host_missing: {
    title: 'One step is left',
    next: 'Agents reach this browser through a small program on your computer. Install it from a terminal:',
    command: 'setup',
  },
  host_stopped: {
    title: 'The Tabsight host stopped',
    next: 'If trying again does not bring it back, this finds the cause and names the fix:',
    command: 'doctor',
  },
  version_mismatch: {
    title: 'The versions do not match',
    next: 'This extension and the Tabsight host come from different releases. Run this, then reload the extension:',
    command: 'setup',
  },
};

export const ConnectionBadge = ({ connection }: { connection: Connection }): VNode => (
  <p role="status" class={`badge ${connection.state}`}>
    {LABELS[connection.state]}
  </p>
);

/** What went wrong and what to do about it; nothing while all is well. */
export function ConnectionHelp({ state: { connection }, send }: ViewProps): VNode | null {
  if (connection.state === 'launched')
    return (
      <section aria-labelledby="launched">
        <h2 id="launched">A program runs this browser</h2>
        <p>Goals, skills and history are in the popup of your own browser. For one like this, use a terminal:</p>
        <CopyCommand command={'tabsight run --headed --goal "…"'} />
      </section>
    );
  if (connection.state !== 'failed') return null;
  const { title, next, command } = ADVICE[connection.reason];
  const outdated = connection.reason === 'version_mismatch';
  return (
    <section aria-labelledby="problem" class="problem">
      <h2 id="problem">{title}</h2>
      <p>{next}</p>
      <CopyCommand command={`tabsight ${command}`} />
      <p class="hint">
        In a checkout: <code>npm start -- {command}</code>
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => (outdated ? browser.runtime.reload() : send({ type: 'reconnect' }))}
      >
        {outdated ? 'Reload the extension' : 'Try again'}
      </button>
      {connection.detail && <p class="hint">{connection.detail}</p>}
    </section>
  );
}
