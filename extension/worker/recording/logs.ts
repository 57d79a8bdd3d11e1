import { remembering } from '../../../shared/collections.ts';
import type { CdpEvent } from '../tabs/cdp.ts';
import { holderOf } from '../tabs/leases.ts';
import { hearConsole } from './console.ts';
import { expectDownload } from './downloads.ts';
import { Network } from './network.ts';
import { mayHear } from './readable.ts';
import { meanwhile, type Recording, recordingOf } from './recordings.ts';

export const networkOf = remembering((recording: Recording) => new Network(recording), new WeakMap());

/** Hands the debugger's events in a recorded tab to the parts that keep them. */
export function hearTab(tabId: number | undefined, event: CdpEvent): void {
  const held = holderOf(tabId);
  const recording = held && recordingOf(held.lease);
  if (!recording) return;
  const { lease, tab } = held;
  networkOf(recording).hear(tab, event);
  hearConsole(recording, tab, event);
  if (event.method !== 'Page.downloadWillBegin') return;
  const { url } = event.params;
  meanwhile(
    recording,
    mayHear(lease, tab, [tab.loading.url]).then((may) => may && expectDownload(recording, url)),
  );
}
