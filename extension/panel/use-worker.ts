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

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    function connect(): void {
      port.current = browser.runtime.connect({ name: PANEL_PORT });
      port.current.onMessage.addListener((message) => setState(message as PanelState));
      port.current.onDisconnect.addListener(() => {
        port.current = undefined;
        setState((last) => last && { ...last, connection: { state: 'connecting' } });
        retry = setTimeout(connect, RECONNECT_MS);
      });
    }
    connect();
    return () => {
      clearTimeout(retry);
      port.current?.disconnect();
    };
  }, []);

  return [state, (command) => port.current?.postMessage(command)];
}
