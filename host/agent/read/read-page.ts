import { clip } from '../../../shared/text.ts';
import type { Ask, Inquiry } from '../language/inquiry.ts';
import type { Term } from '../language/terms.ts';
import { PASSAGE } from '../prompts.ts';
import type { Run } from '../run.ts';
import type { View } from '../view.ts';
import { aboutness, isAbout } from './about.ts';
import { readDeclared } from './declared.ts';
import { type Candidate, candidatesFor, mentions } from './evidence.ts';
import type { Finding } from './finding.ts';
import { sourceOf } from './finding.ts';
import { type Passage, passagesOf, searchStems } from './passages.ts';

/** Passages that score within this of the best are its rivals. */
const MARGIN = 0.3;
/** How many shortlists of a long text are put to the model for one fact. */
const ROUNDS = 2;
const PICTURED_CHARS = 3_000;

interface Reading {
  inquiry: Inquiry;
  /** The facts that are still missing. */
  asks: Ask[];
  topic: Term[][];
  subject?: string;
  /** Passages that lack some of the words are put to the model. */
  lenient?: boolean;
}

const quote = ({ text, headings }: Passage): string =>
  headings.length > 1 ? `${headings.slice(1).join(' > ')}: ${text}` : text;

/** Times come as a programme, so all that fit are the answer. Of any other fact there is one. */
async function choose(
  run: Run,
  { inquiry, subject, lenient }: Reading,
  ask: Ask,
  candidates: Candidate[],
): Promise<Passage[]> {
  const whole = candidates.filter((candidate) => candidate.whole);
  const close = whole.filter(({ score }) => score > (whole[0]?.score ?? 0) - MARGIN).map(({ passage }) => passage);
  const isCellOf = ({ value }: Passage, row: Passage): boolean =>
    value !== undefined && !row.value && row.text.includes(value);
  if (close.length === 1 || (close.length && ask.kind === 'time'))
    return close.filter((cell) => !close.some((row) => isCellOf(cell, row)));
  const asked = inquiry.asks.length > 1 || subject ? [ask.label, subject].filter(Boolean).join(' of ') : inquiry.text;
  const poll = { system: PASSAGE, question: `Question: ${asked}`, label: ({ text }: Passage) => text };
  if (close.length)
    return [(await run.adviser.pick({ ...poll, choices: close, label: quote })) ?? (close[0] as Passage)];
  // The words alone prove none of them, so they are put to the model a few at a time.
  const breadth = run.adviser.breadth - 2;
  for (let from = 0; lenient && from < Math.min(candidates.length, ROUNDS * breadth); from += breadth) {
    const choices = candidates.slice(from, from + breadth).map(({ passage }) => passage);
    const picked = await run.adviser.pick({ ...poll, choices, orNone: true, wary: true });
    if (picked) return [picked];
  }
  return [];
}

/** What a text says of the facts. It is the page's own, or what OCR made of its pixels. */
async function readText(run: Run, view: View, text: string, reading: Reading): Promise<Finding[]> {
  const [passages, page, source] = [passagesOf(text), aboutness(view), sourceOf(view)];
  const findings: Finding[] = [];
  for (const ask of reading.asks) {
    const chosen = await choose(run, reading, ask, candidatesFor(ask, reading.topic, passages, page));
    for (const passage of chosen) {
      const said = { text: chosen.length > 1 ? quote(passage) : passage.text, value: passage.value };
      findings.push({
        label: ask.label,
        subject: reading.subject,
        ...said,
        source,
        section: passage.headings.at(-1),
        unproven: reading.lenient,
      });
    }
  }
  return findings;
}

async function recordSections(run: Run, findings: Finding[]): Promise<Finding[]> {
  for (const section of new Set(findings.map((finding) => finding.section ?? 'main')))
    await run.record({ kind: 'read', tool: 'browser_extract_section', args: { section } });
  return findings;
}

async function readWords(run: Run, view: View, reading: Reading): Promise<Finding[]> {
  const action = `read "${clip(view.title, 70)}"`;
  const read = await run.step('browser_observe', action, () => readText(run, view, view.text, reading));
  return read instanceof Error ? [] : recordSections(run, read);
}

async function readData(run: Run, view: View, { topic, asks, subject }: Reading): Promise<Finding[]> {
  const declared = isAbout(view, topic) ? await readDeclared(run, asks) : [];
  return [...declared].map(([{ label }, text]) => ({
    label,
    subject,
    text,
    source: sourceOf(view),
  }));
}

const readLoosely = async (run: Run, view: View, reading: Reading): Promise<Finding[]> =>
  recordSections(run, await readText(run, view, view.text, { ...reading, lenient: true }));

/** A short page with a canvas or a picture may hold its facts as pixels. */
async function readPixels(run: Run, view: View, reading: Reading): Promise<Finding[]> {
  if (view.text.length > PICTURED_CHARS || !mentions(searchStems(`${view.title}\n${view.text}`), reading.topic))
    return [];
  const { content } = await run.call('browser_get_content', { format: 'html', scope: 'page' });
  if (!/<(?:canvas|img)\b/.test(content)) return [];
  const args = { fullPage: true };
  const seen = await run.step('browser_ocr_chunk', 'read the pixels', () => run.call('browser_ocr_chunk', args));
  if (seen instanceof Error) return [];
  const known = view.text.replace(/\s+/g, '');
  const drawn = seen.text.split('\n').filter((line) => !known.includes(line.replace(/\s+/g, '')));
  const findings = await readText(run, view, drawn.join('\n'), reading);
  if (findings.length) await run.record({ kind: 'read', tool: 'browser_ocr_chunk', args });
  return findings;
}

/** The ways to read a page, the surest first. Each is tried for the facts that are still missing. */
export const READERS = [readData, readWords, readPixels, readLoosely];
