import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

export type Command = keyof Commands;
export type CommandParams<Name extends Command> = Commands[Name]['paramsType'][0];
export type CommandResult<Name extends Command> = Commands[Name]['returnType'];

export type Paused = Events['Fetch.requestPaused'][0];

/** `session` is set for events from a frame that has a process of its own. */
export type CdpEvent = {
  [Name in keyof Events]: { method: Name; params: Events[Name][0]; session?: string };
}[keyof Events];

export const send = <Name extends Command>(
  tabId: number,
  method: Name,
  params?: CommandParams<Name>,
  sessionId?: string,
): Promise<CommandResult<Name>> =>
  chrome.debugger.sendCommand({ tabId, sessionId }, method, params as Record<string, unknown>) as Promise<
    CommandResult<Name>
  >;

/** Turns on the events that a page or one of its frames is followed by. */
export function follow(tabId: number, session?: string): Promise<unknown> {
  // A frame with a process of its own is held until it is followed too, or its first requests would go unseen.
  // Chrome holds workers as well, whatever the filter, so they must be attached in order to be let go.
  const filter = [{ type: 'iframe' }, { type: 'worker' }, { type: 'worklet' }];
  const autoAttach = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter };
  return Promise.all([
    send(tabId, 'Runtime.enable', undefined, session),
    send(tabId, 'Log.enable', undefined, session),
    send(tabId, 'Network.enable', { maxTotalBufferSize: 10_000_000, maxPostDataSize: 0 }, session),
    send(tabId, 'Target.setAutoAttach', autoAttach, session),
  ]);
}

/** When tabs open together, each one's coming to the front starts the others' screencasts. */
function unlessRunning(error: unknown): void {
  if (!String(error).includes('already active')) throw error;
}

const SCREENCASTS = {
  tiny: { format: 'jpeg', quality: 1, maxWidth: 16, maxHeight: 16, everyNthFrame: 1_000 },
  filmed: { format: 'jpeg', quality: 80, maxWidth: 1_600, maxHeight: 1_600, maxFramesInFlight: 1, sendLastFrame: true },
} as const;

/**
 * A background tab drops clicks and draws no frames. Emulated focus makes it take input, and a tiny
 * screencast keeps it drawing at full rate. Neither is documented to do so; the e2e tests hold them to it.
 */
export function keepAwake(tabId: number, screencast?: keyof typeof SCREENCASTS): Promise<unknown> {
  return Promise.all([
    send(tabId, 'Emulation.setFocusEmulationEnabled', { enabled: true }),
    screencast
      ? send(tabId, 'Page.startScreencast', SCREENCASTS[screencast]).catch(unlessRunning)
      : send(tabId, 'Page.stopScreencast'),
  ]);
}
