import type { EmulationReport } from '../../../shared/inspection-model.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { command, type Work, withPage } from '../work.ts';

const REDRAW_MS = 500;
/** The first frame brings the resize and media events, the second what the page made of them. */
const TWO_FRAMES = 'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))';

export async function emulate(work: Work, params: Params<'emulate'>): Promise<EmulationReport> {
  const { emulation, number, loading } = work.tab;
  const before = emulation.wishes;
  const kept = params.reset ? {} : before;
  const device = params.device ?? kept.device;
  const viewport = params.viewport ?? (params.device ? undefined : kept.viewport);
  await withPage(work, () => emulation.set({ device, viewport, colorScheme: params.colorScheme ?? kept.colorScheme }));
  const redrawn = command(work, 'Runtime.evaluate', { expression: TWO_FRAMES, awaitPromise: true });
  await tryWithin(REDRAW_MS, redrawn);
  const stale = device?.userAgent !== before.device?.userAgent && isWebUrl(loading.url);
  return { tab: number, ...emulation.summary, notes: stale ? ['reload for the site to see the new user agent'] : [] };
}
