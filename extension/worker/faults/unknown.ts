import { fail } from '../../../shared/failure.ts';
import type { Observation, Receipt } from '../../../shared/page-model.ts';
import type { Request } from '../../../shared/protocol/messages.ts';
import { METHODS } from '../../../shared/protocol/methods.ts';

const CAUSE = 'Tabsight was cut off during the call';

/** The receipt of an action that may or may not have landed. */
export const unknownReceipt = (seen: Observation, cause: string): Receipt => ({
  ...seen,
  outcome: 'unknown',
  steps: ['unknown'],
  notes: [`${cause}, so it may or may not have been done; check before you repeat it`, ...seen.notes],
});

/** Answers a request that may have been carried out already, without carrying it out. */
export async function answerUnknown(request: Request, run: (request: Request) => Promise<unknown>): Promise<Receipt> {
  const params = request.method === 'act' ? METHODS.act.safeParse(request.params).data : undefined;
  if (!params) fail('disconnected', `${CAUSE}, so it may or may not have been done.`, 'Observe the page, then go on.');
  const { tab, budget } = params;
  const seen = await run({ ...request, method: 'observe', params: { tab, scope: 'view', budget } }).catch(
    (): Observation => ({ tab: tab ?? 0, url: '', title: '', text: '', notes: ['its tab is gone or cannot be read'] }),
  );
  return unknownReceipt(seen as Observation, CAUSE);
}
