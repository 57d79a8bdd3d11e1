import type { FlowReading } from '../../../shared/flows.ts';
import { clip } from '../../../shared/text.ts';
import { takeAddresses } from '../language/addresses.ts';
import { clausesOf } from '../language/clauses.ts';
import { type Ask, type Inquiry, inquiryOf } from '../language/inquiry.ts';
import { spanOf, type Term } from '../language/terms.ts';
import { itemsOf } from './collect.ts';
import { candidatesFor, found } from './evidence.ts';
import { type Finding, Notebook, sourceOf } from './finding.ts';
import { passagesOf, searchStems } from './passages.ts';

const SECTION_CHARS = 1_500;

/** A section's Markdown as the lines of an observation. */
const asLines = (markdown: string): string =>
  markdown
    .replace(/^[ |:-]+$|^\| | \|$|^[-*] +|\*\*/gm, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\\(?=\p{P}|\p{S})/gu, '');

/** A value that was extracted under the fact's name, or else the passage that has all of its words. */
function answerIn(reading: FlowReading, ask: Ask, topic: Term[][]): Omit<Finding, 'label'> | undefined {
  const { data, title, url } = reading;
  const source = sourceOf(reading);
  if (typeof data !== 'string') {
    const names = (key: string): boolean => key === ask.kind || ask.terms.some((term) => found(term, searchStems(key)));
    const [, value] = Object.entries(data as object).find(([key, held]) => held !== null && names(key)) ?? [];
    return value === undefined ? undefined : { text: String(value), source };
  }
  const page = searchStems(`${title} ${url.replace(/\W/g, ' ')}`);
  const best = candidatesFor(ask, topic, passagesOf(asLines(data)), page).find(({ whole }) => whole);
  return best && { text: best.passage.text, value: best.passage.value, source };
}

function noteFacts(notebook: Notebook, { text, asks, topic, subjects }: Inquiry, readings: FlowReading[]): void {
  for (const name of subjects.length ? subjects : [undefined]) {
    for (const ask of asks) {
      const [answer] = readings.flatMap((reading) => answerIn(reading, ask, name ? [name, ...topic] : topic) ?? []);
      notebook.note({ label: ask.label, subject: name && spanOf(text, name), ...answer });
    }
  }
}

function noteWhole(notebook: Notebook, reading: FlowReading): void {
  const { data, title } = reading;
  for (const [label, value] of Object.entries(typeof data === 'string' ? { [title]: data } : (data as object)))
    if (value !== null) notebook.note({ label, text: clip(String(value), SECTION_CHARS), source: sourceOf(reading) });
}

/** Answers a goal from what its flow read, with no model. */
export function notesFrom(goal: string, readings: FlowReading[]): Notebook {
  const notebook = new Notebook();
  const questions = clausesOf(takeAddresses(goal).rest).filter(({ kind }) => kind === 'answer');
  const inquiry = inquiryOf(questions.map(({ text }) => text).join(', '));
  const lists = readings.filter(({ data }) => Array.isArray(data));
  const others = readings.filter((reading) => !lists.includes(reading));
  const items = lists.flatMap((list) => itemsOf(list.data as Record<string, unknown>[], inquiry, () => sourceOf(list)));
  if (lists.length) notebook.listings.push({ items, wanted: inquiry.count, tried: [] });
  if (others.length && !inquiry.overview && !inquiry.count) noteFacts(notebook, inquiry, others);
  else for (const reading of others) noteWhole(notebook, reading);
  return notebook;
}
