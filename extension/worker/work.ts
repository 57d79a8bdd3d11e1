import type { Method, Params, Results } from '../../shared/protocol/methods.ts';
import { abortable, sleep } from '../../shared/waiting.ts';
import { suspensionOf } from './faults/suspension.ts';
import type { LinkKind } from './link/link.ts';
import { type Command, type CommandParams, type CommandResult, send } from './tabs/cdp.ts';
import type { Lease } from './tabs/lease.ts';
import type { Tab } from './tabs/tab.ts';

/** A tab, and the signal of the request that it is being used for. */
export interface Page {
  lease: Lease;
  tab: Tab;
  signal: AbortSignal;
}

/** One request's work on one tab. */
export interface Work extends Page {
  link: LinkKind;
  onProgress(text: string, holdMs?: number): void;
}

/** A request that needs none of its session's tabs. */
export type Errand = Omit<Work, 'tab'>;

/** What carries out each of these methods. Given `Work`, it runs in its tab's turn and with the debugger attached. */
export type Performers<Names extends Method, Given = Work> = {
  [Name in Names]: (work: Given, params: Params<Name>) => Promise<Results[Name]>;
};

/**
 * Starts something that needs the page, unless the request has ended or the page cannot answer, and stops waiting
 * as soon as either happens. So a cancelled call sends no more input, and a dialog never hangs one.
 */
export function withPage<T>(page: Page, start: () => Promise<T>): Promise<T> {
  const either = AbortSignal.any([page.signal, page.tab.interrupted]);
  if (either.aborted) return Promise.reject(either.reason);
  const suspension = suspensionOf(page.lease.record.session);
  return suspension ? abortable(suspension, either).then(() => withPage(page, start)) : abortable(start(), either);
}

export const command = <Name extends Command>(
  page: Page,
  method: Name,
  params?: CommandParams<Name>,
  session?: string,
): Promise<CommandResult<Name>> =>
  withPage(page, async () => {
    const { tab, signal } = page;
    if (tab.diagnosis) return tab.diagnosis.then(() => command(page, method, params, session));
    const run = (): Promise<unknown> =>
      tab.standIn ? tab.standIn(method, params, signal) : send(tab.id, method, params, session);
    return tab.usher && method.startsWith('Input.')
      ? tab.usher(method, params, run, AbortSignal.any([signal, tab.interrupted]))
      : run();
  }) as Promise<CommandResult<Name>>;

export const pause = (page: Page, ms: number): Promise<void> => withPage(page, () => sleep(ms));

/** A frame that a dialog or a cancellation cut short must not pass for one that is merely unreadable. */
export function throwIfCutShort({ signal, tab }: Page): void {
  signal.throwIfAborted();
  tab.interrupted.throwIfAborted();
}
