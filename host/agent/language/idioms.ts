import { stemOf } from '../../language/words.ts';
import type { Term } from './terms.ts';

/** In "find the memo and archive it", or "don't delete the memo, just archive it", the memo belongs to the second phrase. */
export function lendObject(terms: Term[]): void {
  const it = terms.find(({ plain, barred }) => !barred && /^(?:it|them)$/.test(plain));
  if (!it || terms.some(({ phrase, kind, start }) => phrase === it.phrase && kind === 'thing' && start < it.start))
    return;
  const before = terms.filter(({ phrase }) => phrase === it.phrase - 1);
  const verb = before.findIndex(({ kind, barred, plain }, at) =>
    barred
      ? kind === 'deed'
      : /^(?:find|locate|if)$/.test(plain) || (plain === 'to' && /^(?:scroll|down)$/.test(before[at - 1]?.plain ?? '')),
  );
  if (verb < 0) {
    // "I have lost my card, so freeze it".
    const owned = before.findLastIndex(
      ({ plain, aside, spared }) => aside && !spared && /^(?:my|our|the)$/.test(plain),
    );
    const isBare = !terms.some(({ phrase, kind }) => phrase === it.phrase && kind === 'thing');
    if (owned >= 0 && isBare && !it.aside)
      for (const term of before.slice(owned)) Object.assign(term, { phrase: it.phrase, aside: false });
    return;
  }
  for (const term of before.slice(0, verb + 1)) term.aside = true;
  for (const term of before.slice(verb + 1)) Object.assign(term, { phrase: it.phrase, barred: false });
}

/** "Take it out of the basket" removes it, "put it in" adds it, and "get it out of the trash" restores it. */
export function readParticle(text: string, terms: Term[]): void {
  const [, bin, basket] =
    /\b(?:take|get|pull|bring) .+ (?:out of|off) (?:the |my |our )?(?:(trash|bin|archive)|(\w+))/i.exec(text) ?? [];
  const signs = /\b(?:log|sign) .+ out\b/i.exec(text);
  const signing = terms.find(({ start, quoted }) => start === signs?.index && !quoted);
  if (signing && /^(?:log|sign)$/.test(signing.plain)) Object.assign(signing, { kind: 'deed', stem: 'signout' });
  const verb = terms.find(({ plain, kind }) => kind !== 'thing' && /^(?:take|get|pull|bring)$/.test(plain));
  if (verb && (bin || (basket && verb.plain === 'take')))
    Object.assign(verb, { kind: 'deed', stem: stemOf(bin ? 'restore' : 'remove') });
  const put = terms.find(({ plain, kind }) => kind === 'light' && plain === 'put');
  if (put && /\bput .+ in(?:to)? (?:the |my |our )?(?:cart|basket|bag|trolley)\b/i.test(text))
    Object.assign(put, { kind: 'deed', stem: stemOf('add') });
}
