import { escapeReplyStart } from './notation.ts';
import { spellUnseen } from './unseen.ts';

const ADDRESS = /(https?:\/\/)(?:[^\s/?#]*@)?([^\s/?#]+)(\S*)|(about:[a-z]+)(\S*)/g;
/** A label with its text on the same line, as the user's selection is, may stand before the page's label. */
const QUOTED_LINE = /^untrusted [a-z ]+: "/;
const PLAIN_REST = /^[\w/.,?=&#%-]{0,40}$/;
const PLAIN_WORDS = 4;
/** What our own sentence may put after an address. */
const PUNCTUATION = /\)?[.,;:]?$/;

const isPlain = (rest: string): boolean =>
  PLAIN_REST.test(rest) && (rest.match(/[A-Z]?[a-z]{2,}|[A-Z]{2,}/g)?.length ?? 0) <= PLAIN_WORDS;

/** A page chooses its own address, so one with room for a sentence moves out from among our words. */
function setAddressesApart(line: string, asked?: string): string {
  const moved = new Set<string>();
  const own = line.replace(ADDRESS, (address, scheme, host, path, about, tail) => {
    const origin: string = about ?? scheme + host;
    if (address === asked || (address.startsWith(origin) && isPlain((path ?? tail).replace(PUNCTUATION, ''))))
      return address;
    moved.add(address);
    return `${origin}/…`;
  });
  return [own, ...[...moved].map((address) => `untrusted address ${address}`)].join(' | ');
}

/**
 * The last step for a text reply: a line of our own words, a label, then the page's lines.
 * `asked` is an address that the caller gave, which is therefore not the page's.
 */
export function sealText(text: string, asked?: string): string {
  const [own = '', ...rest] = spellUnseen(text).split('\n');
  const label = rest.findIndex((line) => !QUOTED_LINE.test(line));
  const lines = rest.map((line, index) => (index > label && label >= 0 ? escapeReplyStart(line) : line));
  return [setAddressesApart(own, asked), ...lines].join('\n');
}

/** The last step for a JSON object that tells of a page. */
export const sealJson = (json: string): string => `{"untrusted":true,${spellUnseen(json).slice(1)}`;
