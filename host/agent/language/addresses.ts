import { parse } from 'tldts';

const ADDRESS =
  /(?<![\w@./-])(?:https?:\/\/[^\s"“”<>]+|(?:[a-z\d-]+\.)*(?:[a-z\d-]+\.[a-z]{2,}|localhost|\d+\.\d+\.\d+\.\d+)(?![\w@-])(?::\d+)?(?:\/[^\s"“”<>]*)?)/gi;
/** Endings that are more often a file's than a site's. */
const FILE_ENDING = /\.(?:zip|md|py|sh|mov|rs|pl|ps)$/i;
/** An address is a place to go after these words. Elsewhere it may be a value to enter. */
const LEADS_THERE =
  /(?:^|\b(?:go to|goto|head to|navigate to|browse to|open|visit|on|at|from|in|via|using|of|check|read|summari[sz]e|search|log ?in to|sign in to|into) )$/i;

function isSite(text: string): boolean {
  if (/^https?:/i.test(text)) return true;
  const { isIcann, isIp, hostname } = parse(text);
  return Boolean(
    isIp || /(?:^|\.)(?:localhost|test|example)$/.test(hostname ?? '') || (isIcann && !FILE_ENDING.test(text)),
  );
}

export interface Addressed {
  /** The addresses that the text says to go to. */
  sites: string[];
  /** The text without them. */
  rest: string;
}

export function takeAddresses(text: string): Addressed {
  const sites: string[] = [];
  let rest = '';
  let from = 0;
  for (const { 0: found, index } of text.matchAll(ADDRESS)) {
    const address = found.replace(/[.,;:!?)]+$/, '');
    const before = text.slice(from, index);
    const listed = sites.length > 0 && /^(?:,|,? and|,? or|,? with) $/.test(before);
    if (!isSite(address) || !(listed || LEADS_THERE.test(before) || /\($/.test(before))) continue;
    sites.push(address);
    if (!listed)
      rest += before.replace(
        /\b(?:(?:go|head|navigate|browse) to|goto|open|visit|on|at|from|(?<!sign |log )in|to|via|using|of) $/i,
        '',
      );
    from = index + address.length;
  }
  rest = `${rest}${text.slice(from)}`.replace(/\(\)/g, '').replace(/ +(?=[ ,.?])/g, '');
  return { sites, rest: sites.length ? rest.replace(/^[\s,.:;]*(?:and |then )*/i, '').trim() : text };
}
