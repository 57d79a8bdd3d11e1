import { knownRef, sign } from '../refs.ts';
import { controlsIn, type Draft } from './lines.ts';
import type { ControlPiece } from './pieces.ts';

/** A line's words without any state, which may well differ after a re-render. */
const wordsOf = (draft: Draft | undefined): string =>
  draft?.parts
    .map((part) =>
      typeof part === 'string' || part.ticking ? '' : part.kind === 'text' ? part.text.trim() : part.name,
    )
    .join('') ?? '';

/**
 * What tells each control from its twins: its own words and its line's, and for one that stands among no text,
 * the lines before and after. A signature that two controls share is given to neither.
 */
export function signatures(
  drafts: Draft[],
  wanted: (control: ControlPiece) => boolean = () => true,
): Map<Element, string | undefined> {
  const owners = new Map<string, Element>();
  const found = new Map<Element, string | undefined>();
  drafts.forEach((draft, index) => {
    const controls = controlsIn(draft).filter(wanted);
    if (!controls.length) return;
    const hasText = draft.parts.some((part) => typeof part !== 'string' && part.kind === 'text');
    const context = (hasText ? [draft] : [drafts[index - 1], draft, drafts[index + 1]]).map(wordsOf).join('\n');
    for (const { element, role, name } of controls) {
      const signature = `${role}\n${name}\n${element.getAttribute('href') ?? ''}\n${context}`;
      const twin = owners.get(signature);
      found.set(element, twin ? undefined : signature);
      if (twin) found.set(twin, undefined);
      else owners.set(signature, element);
    }
  });
  return found;
}

const SIGNING_DELAY_MS = 200;
let unsigned: { drafts: Draft[]; refs: Map<Element, number | undefined> }[] = [];

/** Signatures are needed only if an element is replaced, so a reply does not wait for them. */
export function signLater(drafts: Draft[]): void {
  // By then a recycled element may have another ref.
  const refs = new Map(drafts.flatMap(controlsIn).map(({ element }) => [element, knownRef(element)]));
  if (unsigned.push({ drafts, refs }) === 1) setTimeout(signNow, SIGNING_DELAY_MS);
}

export function signNow(): void {
  for (const { drafts, refs } of unsigned)
    for (const [element, signature] of signatures(drafts)) sign(refs.get(element) ?? 0, signature);
  unsigned = [];
}
