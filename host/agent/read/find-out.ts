import type { Ask, Inquiry } from '../language/inquiry.ts';
import { spanOf, type Term } from '../language/terms.ts';
import type { Run } from '../run.ts';
import { lookAt, type View } from '../view.ts';
import { isAbout } from './about.ts';
import { isName } from './evidence.ts';
import type { Notebook } from './finding.ts';
import type { Lead, Sought } from './leads.ts';
import { readOverview } from './overview.ts';
import { READERS } from './read-page.ts';
import { Trail } from './trail.ts';

/** Pages that are read for one subject before its missing facts are reported as missing. */
const PAGES = 5;

export interface Quest {
  inquiry: Inquiry;
  /** One of several things that are compared. */
  subject?: { name: string; terms: Term[] };
  /** Ways that are known beforehand, such as the results of a search. */
  leads: Lead[];
  /** The page that is open is read first. */
  fromHere: boolean;
  /** Pages that were seen earlier, whose links may lead to this subject. */
  earlier?: View[];
}

/** Reads page after page until the facts about one subject are found. Gives the pages that it saw. */
export async function findOut(
  run: Run,
  notebook: Notebook,
  { inquiry, subject: compared, leads, fromHere, earlier = [] }: Quest,
): Promise<View[]> {
  const subject = compared?.name;
  const topic = compared ? [compared.terms, ...inquiry.topic].filter(isName) : inquiry.topic;
  const missing = (): Ask[] => inquiry.asks.filter(({ label }) => !notebook.has(label, subject));
  const sought = (): Sought => ({ text: inquiry.text, topic, words: missing().flatMap(({ terms }) => terms) });
  if (!inquiry.overview) for (const { label } of missing()) notebook.note({ label, subject });
  else notebook.dropMissing();

  const trail = new Trail(
    run,
    leads,
    notebook.read.flatMap((page) => (page.subject === subject && page.text === inquiry.text ? page.url : [])),
  );
  for (const view of earlier) trail.offers(view, sought());
  const seen: View[] = [];
  for (
    let view = fromHere ? await lookAt(run, inquiry.text) : await trail.next(sought());
    view;
    view = await trail.next(sought())
  ) {
    seen.push(view);
    notebook.read.push({ url: view.url, title: view.title, subject, text: inquiry.text });
    if (inquiry.overview && (isAbout(view, topic) || (inquiry.here && seen.length === 1))) {
      for (const finding of await readOverview(run, view)) notebook.note({ ...finding, subject });
      return seen;
    }
    for (const read of inquiry.overview ? [] : READERS) {
      if (missing().length)
        for (const finding of await read(run, view, { inquiry, asks: missing(), topic, subject }))
          notebook.note(finding);
    }
    if ((!inquiry.overview && !missing().length) || seen.length >= PAGES) break;
    trail.passed(view, sought());
  }
  if (inquiry.overview) notebook.note({ label: subject ?? spanOf(inquiry.text, topic[0] ?? []), subject });
  return seen;
}
