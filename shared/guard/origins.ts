import { fail } from '../failure.ts';

const WEB_SCHEME = /^https?:\/\//i;
/** `shop.example:8443` has a port, not a scheme. */
const OTHER_SCHEME = /^[a-z][\w+.-]*:(?!\d+(?:[/?#]|$))/i;
const HOST = /^(?:\[.+\]|[\w-]+(?:\.[\w-]+)*\.?)$/;

/** Reads one exact origin as people write it, and gives it as `location.origin` would. With no scheme it is https. */
export function parseOrigin(typed: string): string {
  const text = typed.trim();
  const refuse = (why: string, next = 'Write it like https://shop.example or http://localhost:3000.'): never =>
    // What stands before an `@` may be a password.
    fail('invalid_argument', `${JSON.stringify(text.replace(/[^/]*@/, '…@'))} is not an origin: ${why}.`, next);

  const hasScheme = WEB_SCHEME.test(text);
  if (/^(?:[^/]*\/\/)?(?:\.|[^/?#]*\*)/.test(text)) refuse('wildcards are not allowed', 'Name each origin in full.');
  if (!hasScheme && (OTHER_SCHEME.test(text) || /^null$/i.test(text))) refuse('only http and https pages have one');
  const address = hasScheme ? text : `https://${text}`;
  if (/\s|^[/\\]/.test(text) || !URL.canParse(address)) refuse('it is not a web address');
  const url = new URL(address);
  // `https://bank.example@other.example` leads to other.example.
  if (url.username || url.password) refuse('it holds a user name');
  if (!HOST.test(url.hostname)) refuse('it does not name one host');
  return url.origin;
}

export function requireOrigin(origin: string, bound: string[], what: string): void {
  if (bound.includes(origin)) return;
  fail(
    'wrong_origin',
    `The secret is bound to ${bound.join(', ')}, and ${what} is of ${origin}.`,
    'Check the address. Only the owner of the secret can bind it to another origin.',
  );
}
