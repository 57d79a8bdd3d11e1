import { remembering } from '../../collections.ts';
import { tidy } from '../../text.ts';
import { absolute } from '../addresses.ts';
import { isSeen, seenText } from '../snapshot.ts';
import type { Finding } from './finding.ts';
import { BESIDE_THE_SUBJECT, itemWeight } from './json-data.ts';
import { contextOf, shownText } from './page-text.ts';
import type { Subject } from './subject.ts';
import { wordsOf } from './words.ts';

const LONGEST_TEXT = 5_000;

/** The head's title, meta tags and canonical address. */
export function metaFindings(document: Document, { url }: Subject): Finding[] {
  const tags = document.querySelectorAll('title, meta[content]:not([itemprop]), link[rel=canonical]');
  return [...tags].flatMap((element): Finding[] => {
    const attribute = { meta: 'content', link: 'href' }[element.localName];
    const name = ['property', 'name', 'rel'].map((each) => element.getAttribute(each)).find(Boolean);
    const quote = tidy(attribute ? element.getAttribute(attribute) : element.textContent);
    const text = attribute === 'href' ? absolute(quote, url) : quote;
    const key = attribute ? name : 'title';
    if (!key || !text) return [];
    // Twitter's cards hold pairs: `twitter:label1` names `twitter:data1`.
    const pair = /^twitter:data(\d)$/.exec(key)?.[1];
    const paired = pair && document.querySelector(`meta[name="twitter:label${pair}"]`)?.getAttribute('content');
    const label = paired || key.replace(/^(?:(?:og|twitter|product|article|video|dc|dcterms|citation)[:._])+/i, '');
    const place = { attribute, path: [key] };
    return [{ text, quote, source: 'meta', label, context: wordsOf(key), weight: 1, element, place }];
  });
}

const scopeOf = (element: Element): Element | undefined =>
  element.parentElement?.closest('[itemscope], [itemtype]') ?? undefined;
const typeOf = (scope: Element): string => scope.getAttribute('itemtype')?.replace(/^.*\//, '') ?? '';

function valueAttribute(element: Element): string | undefined {
  const isAddress = element.localName === 'link' || /url|image/i.test(element.getAttribute('itemprop') ?? '');
  return ['content', 'datetime', 'value', ...(isAddress ? ['href', 'src'] : [])].find((name) =>
    element.getAttribute(name),
  );
}

function textOf(element: Element): string {
  const attribute = valueAttribute(element);
  if (attribute) return tidy(element.getAttribute(attribute));
  return isSeen(element) ? seenText(element) : tidy(element.textContent);
}

export function microdataFindings(root: ParentNode, subject: Subject, weigh: (element: Element) => number): Finding[] {
  const properties = [...root.querySelectorAll('[itemprop]')].map((element) => {
    const scopes: Element[] = [];
    for (let scope = scopeOf(element); scope; scope = scopeOf(scope)) {
      scopes.unshift(scope);
      if (!scope.hasAttribute('itemprop') || /Product|Article/.test(typeOf(scope))) break;
    }
    return { element, scopes, key: element.getAttribute('itemprop')?.trim() ?? '' };
  });
  const names = new Map<Element | undefined, string>();
  for (const { element, scopes, key } of properties)
    if (scopes.length === 1 && /^(?:name|headline)$/.test(key) && !names.has(scopes[0]))
      names.set(scopes[0], textOf(element));
  const weightOf = remembering((item: Element): number => {
    const rivals = [...names].flatMap(([other, name]) => (other && typeOf(other) === typeOf(item) ? name : []));
    return itemWeight(typeOf(item), names.get(item) ?? '', rivals, subject);
  });

  return properties.flatMap(({ element, scopes: [item, ...inner], key }): Finding[] => {
    const quote = element.hasAttribute('itemscope') && element.querySelector('[itemprop]') ? '' : textOf(element);
    if (!quote || quote.length > LONGEST_TEXT) return [];
    const attribute = valueAttribute(element);
    const keys = inner.map((scope) => scope.getAttribute('itemprop') ?? '');
    const isAside = BESIDE_THE_SUBJECT.test(wordsOf(keys.join(' ')));
    const path = [item ? typeOf(item) : '', ...keys, key];
    return [
      {
        text: attribute || !isSeen(element) ? quote : shownText(element, quote),
        quote,
        source: 'microdata',
        label: (key === 'name' && keys.at(-1)) || key,
        context: `${wordsOf(path.slice(0, -1).join(' '))} ${attribute ? '' : contextOf(element, 0)}`,
        weight: Math.min(item ? weightOf(item) : 0.9, isAside ? 0.25 : 1, Math.max(weigh(element), 0.3)),
        element,
        place: { attribute, path },
      },
    ];
  });
}
