import type { MockRule } from '../../../shared/test-runs.ts';
import { urlPattern } from '../../../shared/url-patterns.ts';
import { contentType } from '../content-type.ts';
import { comment, num, regex, str } from './literals.ts';
import type { Script } from './script.ts';

/** Playwright reads a glob as the run did, unless it resolves it against `baseURL` first. */
const patternCode = (url: string): string =>
  /^(?:\*|https?:\/\/)[^\\]*$/.test(url) ? str(url) : regex(urlPattern(url));

/** In the run, a body with no type took one from its use or its look. */
function typeOf({ url, body = '' }: MockRule): string {
  const byName = /\.css\W*$/.test(url) ? 'text/css' : /\.m?js\W*$/.test(url) ? 'text/javascript' : undefined;
  const byLook = /^\s*[[{]/.test(body) ? 'application/json' : /^\s*</.test(body) ? 'text/html' : 'text/plain';
  return `${byName ?? byLook}${/\P{ASCII}/u.test(body) ? '; charset=utf-8' : ''}`;
}

function answerCode(rule: MockRule): string {
  const { status = 200, headers = {}, body, abort } = rule;
  if (abort) return ' route.abort()';
  const pairs = Object.entries(headers).map(([name, value]) => `${str(name)}: ${str(value)}`);
  if (!body && !pairs.length) return ` route.fulfill({ status: ${num(status)} })`;
  const isTyped = contentType(headers) !== undefined;
  const fields = [
    `status: ${num(status)}`,
    body && !isTyped && `contentType: ${str(typeOf(rule))}`,
    pairs.length && `headers: { ${pairs.join(', ')} }`,
    body && `body: ${str(body)}`,
  ];
  return ['', '  route.fulfill({', ...fields.filter(Boolean).map((field) => `    ${field},`), '  }),', ''].join('\n');
}

export function writeMocks(script: Script, rules: MockRule[]): void {
  if (rules.length > 1) script.add(comment('Where several of these match, the last answers.'));
  for (const rule of rules.toReversed())
    script.add(`await ${script.context()}.route(${patternCode(rule.url)}, (route) =>${answerCode(rule)});`);
  script.space();
}
