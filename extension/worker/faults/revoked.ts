import { messageOf } from '../../../shared/failure.ts';
import { sleep } from '../../../shared/waiting.ts';
import { send } from '../tabs/cdp.ts';
import type { Lease } from '../tabs/lease.ts';
import { saveLeases } from '../tabs/leases.ts';
import { LOST } from '../tabs/recovery.ts';
import type { Tab } from '../tabs/tab.ts';
import { CANCELLED, goBare } from './bare.ts';

/** Chrome drops the debugger just before another extension's frame arrives, and gives the reason only once it has. */
const ARRIVAL_MS = 400;
const POLL_MS = 20;

async function foreignFrameCame({ id }: Tab): Promise<boolean> {
  for (const until = Date.now() + ARRIVAL_MS; Date.now() < until; await sleep(POLL_MS)) {
    const refusal = await send(id, 'Page.getFrameTree').then(() => '', messageOf);
    if (!/not attached/.test(refusal)) return /different extension/.test(refusal);
  }
  return false;
}

/** A running call stays interrupted, so that none of its later steps is carried out some other way. */
export function hearCancel(lease: Lease, tab: Tab): void {
  Object.assign(lease.recordOf(tab) ?? {}, { cancelled: true });
  saveLeases();
  tab.detached();
  if (tab.busy) tab.interrupt(CANCELLED);
}

/** A password manager puts its frame in when a field gets the focus, which is in mid-action. That action goes on. */
export function hearDetach(lease: Lease, tab: Tab): void {
  const mayGoOn = tab.busy && !tab.loading.pending;
  tab.detached(mayGoOn ? undefined : LOST);
  if (!mayGoOn) return;
  const diagnosis = foreignFrameCame(tab).then((came) => {
    // The call may have found out for itself, and be past this.
    if (tab.diagnosis !== diagnosis) return;
    tab.diagnosis = undefined;
    if (came) goBare({ lease, tab });
    else if (lease.tabs.includes(tab)) tab.detached(LOST);
  });
  tab.diagnosis = diagnosis;
}
