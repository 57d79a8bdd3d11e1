import { selectorOf } from '../../../shared/reading/selector.ts';
import { boxOf, isSeen } from '../../../shared/reading/snapshot.ts';
import { readPixels } from '../ocr/read-pixels.ts';
import type { Snapshot } from '../snapshot.ts';
import { type Held, hold } from './5-hold.ts';
import { analyse } from './analyse.ts';
import type { ExtractContext } from './context.ts';
import type { Judge } from './judge.ts';
import { Offers } from './offers.ts';
import type { Wanted } from './shape.ts';

/** The last resort: values that are drawn, and not written. */

const DRAWN = 'canvas, embed, object, img, svg';
/** A smaller picture is an icon or a logo. */
const LEAST_AREA = 20_000;
/** For an engine that tells none. */
const UNTOLD_CONFIDENCE = 0.8;

function areaOf(element: Element): number {
  const size = (name: string, usual: number): number =>
    Number.parseInt(element.getAttribute(name) ?? '', 10) || (element.localName === 'svg' ? 0 : usual);
  const { width, height } = boxOf(element) ?? { width: size('width', 300), height: size('height', 150) };
  return width * height;
}

export const hasDrawings = ({ root }: Snapshot): boolean =>
  [root, ...root.querySelectorAll(DRAWN)].some(
    (element) => element.matches(DRAWN) && areaOf(element) >= LEAST_AREA && isSeen(element.parentElement ?? element),
  );

async function offersIn(text: string, { document: page, url, title }: Snapshot): Promise<Offers> {
  const { parseHTML } = await import('linkedom');
  const { document } = parseHTML('<!DOCTYPE html><html><head></head><body></body></html>');
  document.documentElement.setAttribute('lang', page.documentElement.getAttribute('lang') ?? '');
  for (const line of text.split('\n')) document.body.appendChild(document.createElement('p')).textContent = line;
  return new Offers({ document, root: document.body, url, title });
}

/** Reads the scope, or else the screen. It gives the fields that it found a value for. */
export async function readFromPixels(
  snapshot: Snapshot,
  fields: Wanted[],
  { ref, judge }: { ref?: string; judge: Judge },
  context: ExtractContext,
): Promise<{ found: Map<Wanted, Held>; notes: string[] }> {
  const { session, settings, timeoutMs, signal, onProgress } = context;
  const options = { settings, signal, onProgress, model: () => judge.counted() };
  const read = await readPixels(session, { tab: snapshot.tab, target: ref }, timeoutMs, options);
  const offers = await offersIn(read.text, snapshot);
  const found = new Map<Wanted, Held>();
  for (const field of fields) {
    const verdict = await analyse({ field, title: offers.title, options: offers.options(field), judge });
    const confidence = verdict.confidence * (read.confidence ?? UNTOLD_CONFIDENCE);
    const { value, evidence } = hold(field, { ...verdict, confidence });
    if (value !== null)
      found.set(field, { value, evidence: { ...evidence, selector: selectorOf(snapshot.root), source: 'ocr' } });
  }
  return { found, notes: read.notes };
}
