import { useEffect, useRef, useState } from 'preact/hooks';
import browser, { type Runtime } from 'webextension-polyfill';
import { PANEL_PORT, type PanelCommand, type PanelState } from '../../shared/panel.ts';

export type Send = (command: PanelCommand) => void;

export interface ViewProps {
  state: PanelState;
  send: Send;
}

const RECONNECT_MS = 250;

/** The worker's latest state, and a way to command it. Connecting again wakes a worker that Chrome has stopped. */
export function useWorker(): [PanelState | undefined, Send] {
  const [state, setState] = useState<PanelState>();
  const port = useRef<Runtime.Port | undefined>(undefined);

  function connect(): Runtime.Port {
    if (port.current) return port.current;
    port.current = browser.runtime.connect({ name: PANEL_PORT });
    port.current.onMessage.addListener((message) => setState(message as PanelState));
    port.current.onDisconnect.addListener(() => {
      port.current = undefined;
      setState((last) => last && { ...last, connection: { state: 'connecting' } });
      setTimeout(connect, RECONNECT_MS);
    });
    return port.current;
  }
  useEffect(() => void connect(), []);

  // A press of Stop between two connections must not be lost.
  return [state, (command) => connect().postMessage(command)];
}
