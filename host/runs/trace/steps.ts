import { readFile } from 'node:fs/promises';
import { describeFailure } from '../../../shared/failure.ts';
import { isStep, type StepEntry, type TestRun } from '../../../shared/test-runs.ts';
import { capital } from '../../../shared/text.ts';
import type { Resources } from './resources.ts';
import type { Timeline } from './timeline.ts';

type Size = NonNullable<TestRun['viewport']>;

const imageType = (name: string): string => (name.endsWith('.png') ? 'image/png' : 'image/jpeg');

/** The viewer fills a title's braces from the parameters, so a page's words enter it only as a parameter. */
function callOf(entry: StepEntry): object {
  const [, verb = '', what = ''] = /^([a-z]*)\s*(.*)$/is.exec(entry.what) ?? [];
  const title = `${capital(verb)} {what}`;
  const params = { what, step: entry.step, url: entry.url };
  return { title, class: 'Frame', method: entry.type === 'assert' ? 'expect' : verb, params };
}

function errorOf(entry: StepEntry): string | undefined {
  if (entry.type === 'action') return entry.error && describeFailure(entry.error);
  const had = entry.actual === undefined ? '' : `\nThe page had: ${JSON.stringify(entry.actual)}`;
  return entry.passed ? undefined : `False: ${entry.what}${had}`;
}

/** These endings are what the viewer shows as one comparison. */
function attachmentsOf(entry: StepEntry, resources: Resources): object[] {
  if (entry.type !== 'assert' || !entry.diff) return [];
  return Object.entries({ expected: entry.baseline, actual: entry.screenshot, diff: entry.diff }).flatMap(
    ([part, file = '']) => {
      const sha1 = resources.add(file);
      return sha1 ? { name: `step-${entry.step}-${part}.png`, contentType: imageType(file), sha1 } : [];
    },
  );
}

/** The viewer's main pane draws a document. A run keeps none, so each is a page that holds only the screenshot. */
async function pageWith(path: string): Promise<unknown[]> {
  const src = `data:${imageType(path)};base64,${await readFile(path, 'base64')}`;
  const style = 'display:block;width:100vw;height:100vh;object-fit:contain';
  return ['HTML', {}, ['BODY', { style: 'margin:0' }, ['IMG', { src, style }]]];
}

/** `pageWith` has three nodes. They are counted children first, so the root is the last. */
const ROOT = 2;

/** What a tab last showed, and how many snapshots ago it was written out. Later ones refer back to it. */
interface Shown {
  url?: string;
  since: number;
}

export async function* stepEvents(
  run: TestRun,
  viewport: Size,
  { timeOf, pageOf }: Timeline,
  resources: Resources,
): AsyncGenerator<object> {
  const tabs = new Map<string, Shown>();
  for (const entry of run.entries.filter(isStep)) {
    const [callId, pageId] = [`call@${entry.step}`, pageOf(entry.tab)];
    const startTime = timeOf(entry.startedAt);
    const endTime = startTime + Math.max(entry.ms, 1);
    const snapshot = (phase: string, timestamp: number, shown: Shown, html?: unknown[]): object => ({
      type: 'frame-snapshot',
      snapshot: {
        ...{ callId, pageId, frameId: pageId.replace('page', 'frame'), snapshotName: `${phase}@${callId}` },
        ...{ frameUrl: shown.url ?? '', doctype: 'html', html: html ?? [[++shown.since, ROOT]], viewport, timestamp },
        ...{ collectionTime: 0, resourceOverrides: [], isMainFrame: true },
      },
    });

    const before = tabs.get(pageId);
    yield { type: 'before', callId, pageId, startTime, ...callOf(entry), beforeSnapshot: before && `before@${callId}` };
    if (before) yield snapshot('before', startTime, before);
    if (entry.type === 'action' && entry.point && before) {
      yield { type: 'input', callId, point: entry.point, inputSnapshot: `input@${callId}` };
      yield snapshot('input', startTime, before);
    }
    if (entry.type === 'action' && entry.healed)
      yield { type: 'log', callId, time: startTime, message: `Healed: ${entry.healed}` };

    const picture = resources.find(entry.screenshot);
    const after = picture ? { url: entry.url, since: 0 } : before;
    const message = errorOf(entry);
    yield {
      ...{ type: 'after', callId, endTime, afterSnapshot: after && `after@${callId}` },
      result: entry.type === 'action' ? { outcome: entry.outcome } : { passed: entry.passed, actual: entry.actual },
      error: message && { name: 'Error', message },
      attachments: attachmentsOf(entry, resources),
    };
    if (!after) continue;
    tabs.set(pageId, after);
    yield snapshot('after', endTime, after, picture && (await pageWith(picture.path)));
    if (picture)
      yield { type: 'screencast-frame', pageId, sha1: resources.add(picture.name), ...viewport, timestamp: endTime };
  }
}
