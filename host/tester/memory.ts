/** What addressed comments have taught of each host: one Markdown file a host, with one lesson a line. */
import { join } from 'node:path';
import { fail } from '../../shared/failure.ts';
import { hostOf } from '../../shared/guard/hosts.ts';
import { type HostMemory, RUN_FILES, type RunComment } from '../../shared/test-runs.ts';
import { clip, tidy } from '../../shared/text.ts';
import { readComments } from '../runs/comments.ts';
import { readHeaders, readLines } from '../runs/store.ts';
import { namesIn, readUserText, writePrivate } from '../store/files.ts';
import { withLock } from '../store/locking.ts';
import { expandPath, workFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { concealGoal } from './agent/passwords.ts';

const MEMORY_VERSION = 1;
const LESSON_CHARS = 1_000;
const NAME_CHARS = 80;
const MARK = String.raw`(?:[-*+•]|\d+[.)])\s`;
const LINE = new RegExp(String.raw`^\s*${MARK}\s*(\S.*?)(?: <!-- run ([\w-]+)(?: control (\S+))? -->)?\s*$`);
/** An editor that wraps an item indents the rest of it. */
const WRAP = new RegExp(String.raw`(?<=\S)[ \t]*\n[ \t]+(?!\s|${MARK})`, 'g');

export interface Lesson {
  /** The user's own words. */
  text: string;
  /** The run whose comment it was. One that was written into the file has none. */
  run?: string;
  /** The name of the control that it was made on. It is a page's text, and serves only to find that control again. */
  control?: string;
}

const memoryFolder = (settings: Settings): string =>
  settings.memoryFolder ? expandPath(settings.memoryFolder) : join(workFolder(settings), 'memory');

const fileOf = (settings: Settings, host: string): string =>
  join(memoryFolder(settings), `${encodeURIComponent(host)}.md`);

const hostIn = (typed: string): string | undefined => hostOf(typed.includes('://') ? typed : `http://${typed}`);

export const lessonOf = ({ text, anchor }: RunComment): Lesson => ({
  text: clip(tidy(text), LESSON_CHARS),
  control: (anchor.on === 'element' && anchor.plan && clip(anchor.plan.name, NAME_CHARS).toWellFormed()) || undefined,
});

/** The oldest first. */
export async function readMemory(settings: Settings, host: string): Promise<Lesson[]> {
  const file = fileOf(settings, host);
  const text = (await readUserText(file)) ?? '';
  if (Number(/^version: *(\d+)/m.exec(text)?.[1]) > MEMORY_VERSION)
    fail('version_mismatch', `${file} is from a later release.`, 'Update Tabsight.');
  const lines = text.replace(/\r\n?/g, '\n').replace(WRAP, ' ').split('\n');
  return lines.flatMap((line) => {
    const [, own, run, control] = LINE.exec(line) ?? [];
    return own
      ? { text: own, run, control: new URLSearchParams(`name=${control ?? ''}`).get('name') || undefined }
      : [];
  });
}

function lineOf({ text, run, control }: Lesson): string {
  const source = run ? ` <!-- run ${run}${control ? ` control ${encodeURIComponent(control)}` : ''} -->` : '';
  return `- ${text.replaceAll('<!--', '< !--')}${source}\n`;
}

const markdownOf = (host: string, lessons: Lesson[]): string =>
  `---\nversion: ${MEMORY_VERSION}\nhost: ${JSON.stringify(host)}\n---\n\n` +
  'Tests on this host read the lines of this list. You may add your own.\n\n' +
  lessons.map(lineOf).join('');

/** The lessons of the runs that are still kept, by host. */
async function gather(settings: Settings): Promise<{ runs: Set<string>; taught: Map<string, Lesson[]> }> {
  const headers = (await readHeaders(settings)).toReversed();
  const taught = new Map<string, Lesson[]>();
  for (const { id, run } of headers) {
    for (const comment of (await readComments(settings, id)).filter(({ addressed, text }) => addressed && tidy(text))) {
      const visited = async (): Promise<string | undefined> =>
        (await readLines<{ url?: string }>(settings, id, RUN_FILES.transcript)).find(({ url }) => hostOf(url ?? ''))
          ?.url;
      const host = hostIn(run.url ?? (await visited()) ?? '');
      const lesson = lessonOf(comment);
      const text = concealGoal(lesson.text).replace(/\bHIDDEN\d+\b/g, '***');
      if (host) taught.set(host, [...(taught.get(host) ?? []), { ...lesson, text, run: id }]);
    }
  }
  return { runs: new Set(headers.map(({ id }) => id)), taught };
}

async function hostsKept(settings: Settings): Promise<string[]> {
  const names = await namesIn(memoryFolder(settings));
  return names.flatMap((name) => {
    const host = new URLSearchParams(`name=${name}`).get('name')?.replace(/\.md$/, '') ?? '';
    return name.endsWith('.md') && hostIn(host) === host ? host : [];
  });
}

/** Writes the file of one host, or of all. Lines of runs that have been deleted stay, and so do the user's own. */
export async function rebuildMemory(settings: Settings, host?: string): Promise<HostMemory[]> {
  const only =
    host === undefined
      ? undefined
      : (hostIn(host.trim()) ??
        fail('invalid_argument', `${JSON.stringify(host)} is no host.`, 'Give one such as shop.example, or none.'));
  return withLock(join(memoryFolder(settings), 'rebuilding'), async () => {
    const [{ runs, taught }, kept] = [await gather(settings), await hostsKept(settings)];
    const hosts = [...new Set([...kept, ...taught.keys()])].filter((each) => !only || each === only).sort();
    const rebuilt: HostMemory[] = [];
    for (const each of hosts) {
      const [file, earlier] = [fileOf(settings, each), await readMemory(settings, each)];
      const all = [...earlier.filter(({ run }) => !run || !runs.has(run)), ...(taught.get(each) ?? [])];
      const lessons = [...new Map(all.map((lesson) => [lineOf({ ...lesson, run: '-' }), lesson])).values()];
      if (lessons.map(lineOf).join('') !== earlier.map(lineOf).join(''))
        await writePrivate(file, markdownOf(each, lessons));
      rebuilt.push({ host: each, file, lessons: lessons.length });
    }
    return rebuilt;
  });
}
