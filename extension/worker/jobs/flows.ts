import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import type { CallParams } from '../../../shared/panel-calls.ts';
import type { Link } from '../link/link.ts';
import { askRunner } from './ask-runner.ts';
import { startJob } from './run.ts';
import { newSession } from './seat.ts';

type Order = CallParams<'startFlow'> | CallParams<'startRows'>;

/** The order is kept apart from the job, since it may hold a whole file, and outlasts this worker. */
export function startFlow(order: Order, link: Link): Promise<void> {
  return startJob({ session: newSession(), kind: 'csv' in order ? 'rows' : 'flow', title: order.title }, async () => {
    await browser.storage.session.set({ flowOrder: order });
    return (options) =>
      'csv' in order ? askRunner(link, 'rows', order, options) : askRunner(link, 'flow', order, options);
  });
}

const lastOrder = async (): Promise<Order> =>
  ((await browser.storage.session.get('flowOrder')).flowOrder as Order | undefined) ??
  fail('not_found', 'No flow has been run yet.', 'Choose one under Skills.');

export const again = async ({ redo }: CallParams<'again'>, link: Link): Promise<void> =>
  startFlow({ ...(await lastOrder()), redo } as Order, link);

export const rowResults = async (_params: unknown, link: Link): Promise<string> =>
  askRunner(link, 'rowResults', (await lastOrder()) as CallParams<'startRows'>);
