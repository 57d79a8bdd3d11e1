import { seenAll, seenText } from '../../../../shared/reading/snapshot.ts';
import type { Snapshot } from '../../../extract/snapshot.ts';
import { wordsOf } from '../../../language/words.ts';
import type { Claim } from '../language/claims.ts';
import type { Finding } from './finding.ts';
import { Place } from './places.ts';
import { targetOf } from './targets.ts';

/** The address without its query, where "/login?next=/home" has another page's. */
const routeOf = (url: string): string => url.replace(/\?[^#]*/, '').replace(/\?.*/, '');

export function findAddress({ part, anywhere, not }: Extract<Claim, { kind: 'url' }>, { url }: Snapshot): Finding {
  const bare = (text: string): string => text.replace(/\/$/, '');
  const route = routeOf(url);
  const isAt = (): boolean => {
    if (part === '/') return /^\w+:\/\/[^/]+\/?(?:#\/?)?$/.test(route);
    if (/[?=]/.test(part)) return url.includes(part);
    return [route, route.replace(/#.*/, '')].some((each) =>
      bare(each)
        .replace(/(?<=\w)\.html?$/, part.includes('.htm') ? '$&' : '')
        .endsWith(bare(part)),
    );
  };
  // Even "contains /home" does not mean the "next=/home" of a sign-in page.
  const isSo = anywhere ? (part.startsWith('/') && !part.includes('?') ? route : url).includes(part) : isAt();
  const value = part.length > 1 ? bare(part) : part;
  const withHost = value.startsWith('/') && URL.canParse(url) ? [new URL(url).host + value] : [];
  return {
    found: isSo ? [route] : [],
    asserts: [value, ...withHost].map((each) => ({ kind: 'url', value: each, not })),
    instead: url,
  };
}

/** "The pricing page" has that word at the end of its path, or for its main heading. */
export function findPage({ name, not }: Extract<Claim, { kind: 'page' }>, { url, root }: Snapshot): Finding {
  const place = new Place(name);
  const [heading] = [...seenAll(root, 'h1'), ...seenAll(root, 'h2')];
  const path = routeOf(url).replace(/^\w+:\/\/[^/]+/, '');
  const last = /[^/#]*[a-z][^/#]*(?=[/\d]*$)/i.exec(path)?.[0] ?? '';
  const title = heading ? seenText(heading) : '';
  const instead = `${url} ${title}`.trim();
  const isNamed = (text: string): boolean =>
    place.names.length > 0 && place.isNamedIn(text) && wordsOf(text).length <= place.names.length + 2;
  if (isNamed(last.replace(/[._]/g, ' ')))
    return { found: [last], asserts: [{ kind: 'url', value: last, not }], instead };
  if (heading && isNamed(title))
    return { found: [title], asserts: [{ kind: 'text', target: targetOf(heading), value: title, not }], instead };
  if (/^(?:home|start|main)/i.test(name) && path === '/')
    return { found: [path], asserts: [{ kind: 'url', value: routeOf(url), not }] };
  return { found: [], asserts: [{ kind: 'url', value: name.toLowerCase(), not }], instead };
}
