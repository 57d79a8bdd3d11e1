import { useEffect, useRef, useState } from 'preact/hooks';
import browser, { type Runtime } from 'webextension-polyfill';
import { type Failure, TabsightError } from '../../shared/failure.ts';
import { PANEL_PORT, type PanelCommand, type PanelState } from '../../shared/panel.ts';
import type { Call, PanelReply } from '../../shared/panel-calls.ts';

export type Send = (command: PanelCommand) => void;

export const VIEW_NAMES = ['Now', 'Skills', 'History', 'Sites', 'Activity', 'Settings'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export interface ViewProps {
  state: PanelState;
  send: Send;
  call: Call;
  /** The id of what the view has open. */
  subject?: string;
  show(view: ViewName, subject?: string): void;
}

const RECONNECT_MS = 250;

const RESTARTED: Failure = { code: 'disconnected', message: 'Chrome restarted the extension.', next: 'Try again.' };

/** The worker's latest state, and ways to command it. Connecting again wakes a worker that Chrome has stopped. */
export function useWorker(): [PanelState | undefined, Send, Call] {
  const [state, setState] = useState<PanelState>();
  const port = useRef<Runtime.Port | undefined>(undefined);
  const waiting = useRef(new Map<string, (reply: Omit<PanelReply, 'reply'>) => void>()).current;

  function connect(): Runtime.Port {
    if (port.current) return port.current;
    port.current = browser.runtime.connect({ name: PANEL_PORT });
    port.current.onMessage.addListener((received) => {
      const message = received as PanelState | PanelReply;
      if ('reply' in message) waiting.get(message.reply)?.(message);
      else setState(message);
    });
    port.current.onDisconnect.addListener(() => {
      port.current = undefined;
      for (const settle of waiting.values()) settle({ error: RESTARTED });
      setState((last) => last && { ...last, connection: { state: 'connecting' } });
      setTimeout(connect, RECONNECT_MS);
    });
    return port.current;
  }
  useEffect(() => void connect(), []);

  const call: Call = (name, params) =>
    new Promise((resolve, reject) => {
      const id = crypto.randomUUID();
      waiting.set(id, ({ result, error }) => {
        waiting.delete(id);
        if (error) reject(new TabsightError(error));
        else resolve(result as never);
      });
      connect().postMessage({ call: name, id, params });
    });

  // A press of Stop between two connections must not be lost.
  return [state, (command) => connect().postMessage(command), call];
}
