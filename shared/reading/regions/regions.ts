import { remembering } from '../../collections.ts';
import { measure, ownChars } from '../records/measure.ts';
import { type NoiseKind, noiseKind } from '../records/noise.ts';
import { isSeen, seenChildren } from '../snapshot.ts';

/** One child stands for its parent when it holds this much of the parent's own text. */
const DOMINANT = 0.8;
/** Two parts are rivals when each holds this much. */
const RIVAL = 0.3;
const LINK_WEIGHT = 0.4;
const TEXT_BLOCK = 'p, pre, ul, ol, dl, table, blockquote, h1, h2, h3, a';

/** The outermost noise of a page, in its order. */
export function noiseRegions(parent: Element): { kind: NoiseKind; element: Element }[] {
  return seenChildren(parent).flatMap((element) => {
    const kind = measure(element).chars ? noiseKind(element) : undefined;
    return kind ? [{ kind, element }] : noiseRegions(element);
  });
}

/** An element's text outside noise, where links count for less. */
const weightOf = remembering((element: Element): number => {
  const sum = seenChildren(element).reduce((weight, child) => weight + weightOf(child), ownChars(element));
  return noiseKind(element) ? 0 : element.localName === 'a' ? LINK_WEIGHT * sum : sum;
}, new WeakMap());

export interface MainRegion {
  element: Element;
  /** Its large parts, when the markup does not say which of them the page is about. */
  rivals: Element[];
}

/** The narrowest element that holds nearly all of a page's own text, and its headline. */
export function mainRegion(body: Element): MainRegion {
  const headline = [...body.querySelectorAll('h1')].find((each) => weightOf(each) && isSeen(each));
  const declared = [...body.querySelectorAll('main, [role=main]')].find(
    (each) => isSeen(each) && weightOf(each) >= RIVAL * weightOf(body),
  );
  let element = declared ?? body;
  for (;;) {
    const parent = element;
    const share = (child: Element): number => weightOf(child) / (weightOf(parent) || 1);
    const keepsHeadline = (child: Element): boolean =>
      !headline || child.contains(headline) || !parent.contains(headline) || parent === body;
    const child = seenChildren(parent).find(
      (each) =>
        share(each) >= DOMINANT &&
        !each.matches(TEXT_BLOCK) &&
        !each.localName.startsWith('ts-') &&
        keepsHeadline(each),
    );
    if (child) element = child;
    else {
      const large = seenChildren(parent).filter(
        (each) => share(each) >= RIVAL && !each.matches(`${TEXT_BLOCK}, section`),
      );
      const isSettled =
        declared ||
        parent.localName === 'article' ||
        large.length < 2 ||
        (headline && parent.contains(headline) && !large.some((each) => each.contains(headline)));
      return { element, rivals: isSettled ? [] : large };
    }
  }
}
