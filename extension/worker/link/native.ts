import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import { NATIVE_HOST_NAME } from '../../../shared/identity.ts';
import type { Connection } from '../../../shared/panel.ts';
import { joinChunks, toChunks } from '../../../shared/protocol/chunks.ts';
import { mismatch } from '../../../shared/protocol/handshake.ts';
import type { Channel } from '../../../shared/protocol/messages.ts';
import { HUB_STATUS, type HubStatus } from '../../../shared/protocol/methods.ts';
import type { Peer } from '../../../shared/protocol/peer.ts';
import { LONGEST_WAIT_MS } from '../../../shared/waiting.ts';
import { announceChange } from '../changes.ts';
import { type Link, noHost, openPeer, type Serve } from './link.ts';

/** After these tries the worker may sleep, and its alarm takes over. */
const RETRY_MS = [50, 300, 1_000, 2_000, 3_000, 5_000, 5_000, 10_000];
/** A host that lived this long was working, so its death starts the tries afresh. */
const HEALTHY_MS = 1_000;
const EXTENSION = { session: 'extension', name: 'popup' };

function portChannel(onBreak: (cause: string) => void): Channel {
  const port = browser.runtime.connectNative(NATIVE_HOST_NAME);
  return {
    send(message) {
      for (const part of toChunks(message)) port.postMessage(part);
    },
    listen(onMessage, onClose) {
      port.onMessage.addListener(joinChunks(onMessage));
      port.onDisconnect.addListener(() => {
        onBreak(chrome.runtime.lastError?.message ?? 'The host exited.');
        onClose();
      });
    },
    close: () => port.disconnect(),
  };
}

/** The link of the user's browser. Chrome starts the host, and the open port keeps this worker alive. */
export function nativeLink(serve: Serve, paused: () => boolean): Link {
  let peer: Peer | undefined;
  let state: Connection = { state: 'connecting' };
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function become(next: Connection): void {
    state = next;
    announceChange();
  }

  function connect(): void {
    if (paused() || (peer && !peer.closed)) return;
    clearTimeout(retry);
    const started = Date.now();
    const channel = portChannel((detail) => {
      become({
        state: 'failed',
        reason: /not found|forbidden/i.test(detail) ? 'host_missing' : 'host_stopped',
        detail,
      });
      if (Date.now() - started > HEALTHY_MS) failures = 0;
      const wait = RETRY_MS[failures++];
      if (wait) retry = setTimeout(connect, wait);
    });
    // A host that was found just as a debugger came in is not served.
    const unlessPaused: Serve = async (...call) =>
      paused() ? fail('not_connected', 'A debugger has this browser.', 'Reload the extension.') : serve(...call);
    peer = openPeer(channel, unlessPaused, { kind: 'native' });
    peer.greeted.then(
      (hello) => {
        const problem = mismatch(hello, 'host');
        become(
          problem
            ? { state: 'failed', reason: 'version_mismatch', detail: problem.message }
            : { state: 'connected', hostVersion: hello.version, clients: 0 },
        );
      },
      () => {},
    );
  }

  connect();
  return {
    reconnect: connect,
    emit: (event) => peer?.emit(event),
    // The host's work has limits of its own, and the user can stop it.
    ask: (session, method, params, options) =>
      peer && state.state === 'connected'
        ? peer.ask({ ...EXTENSION, session }, method, params, LONGEST_WAIT_MS, options)
        : noHost(),
    async connection() {
      const asking = state.state === 'connected' ? peer?.ask(EXTENSION, HUB_STATUS, {}, 1_000) : undefined;
      const status = (await asking?.catch(() => undefined)) as HubStatus | undefined;
      return status && state.state === 'connected' ? { ...state, clients: status.clients } : state;
    },
  };
}
