import { matching } from '../../../shared/reading/dom.ts';
import { subjectOf, weigher } from '../../../shared/reading/fields/subject.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';
import { boxOf, isSeen, UNSEEN } from '../../../shared/reading/snapshot.ts';
import type { Chooser } from '../chooser.ts';
import type { ExtractContext } from '../context.ts';
import { readPixels } from '../ocr/read-pixels.ts';
import type { Snapshot } from '../snapshot.ts';
import { type Held, hold } from './5-hold.ts';
import { analyse } from './analyse.ts';
import { Offers } from './offers.ts';
import type { Wanted } from './shape.ts';

/** The last resort: values that are drawn, and not written. */

const DRAWN = 'canvas, embed, object, img, svg';
/** A smaller picture is an icon or a logo. */
const LEAST_AREA = 20_000;
const LEAST_WEIGHT = 0.5;
const MOST_DRAWINGS = 3;
/** For an engine that tells none. */
const UNTOLD_CONFIDENCE = 0.8;

function areaOf(element: Element): number {
  const size = (name: string, usual: number): number =>
    Number.parseInt(element.getAttribute(name) ?? '', 10) || (element.localName === 'svg' ? 0 : usual);
  const { width, height } = boxOf(element) ?? { width: size('width', 300), height: size('height', 150) };
  return width * height;
}

/** The page's own largest pictures. Its written text has been judged already, and a teaser's picture is another's. */
export function drawingsOf({ document, root, url }: Snapshot): Element[] {
  const weigh = weigher(subjectOf(document, root, url));
  return matching(root, DRAWN)
    .filter((each) => areaOf(each) >= LEAST_AREA && isSeen(each.parentElement ?? each))
    .filter((each) => !each.hasAttribute(UNSEEN) && weigh(each) > LEAST_WEIGHT)
    .sort((a, b) => areaOf(b) - areaOf(a))
    .slice(0, MOST_DRAWINGS);
}

async function offersIn(text: string, { document: page, url, title }: Snapshot): Promise<Offers> {
  const { parseHTML } = await import('linkedom');
  const { document } = parseHTML('<!DOCTYPE html><html><head></head><body></body></html>');
  document.documentElement.setAttribute('lang', page.documentElement.getAttribute('lang') ?? '');
  for (const line of text.split('\n')) document.body.appendChild(document.createElement('p')).textContent = line;
  return new Offers({ document, root: document.body, url, title });
}

/** Reads one drawing after another until every field has a value. It gives those that it found. */
export async function readFromPixels(
  snapshot: Snapshot,
  fields: Wanted[],
  { drawings, chooser }: { drawings: Element[]; chooser: Chooser },
  context: ExtractContext,
): Promise<{ found: Map<Wanted, Held>; notes: string[] }> {
  const { session, settings, timeoutMs, signal, onProgress } = context;
  const options = { settings, signal, onProgress, model: () => chooser.model() };
  const [found, notes] = [new Map<Wanted, Held>(), [] as string[]];
  for (const selector of new Set(drawings.map(selectorOf))) {
    if (found.size === fields.length) break;
    const read = await readPixels(session, { tab: snapshot.tab, target: `css=${selector}` }, timeoutMs, options);
    const offers = await offersIn(read.text, snapshot);
    notes.push(...read.notes);
    for (const field of fields.filter((each) => !found.has(each))) {
      const verdict = await analyse({ field, title: offers.title, options: offers.options(field), chooser });
      const confidence = verdict.confidence * (read.confidence ?? UNTOLD_CONFIDENCE);
      const { value, evidence } = hold(field, { ...verdict, confidence });
      if (value !== null) found.set(field, { value, evidence: { ...evidence, selector, source: 'ocr' } });
    }
  }
  return { found, notes };
}
