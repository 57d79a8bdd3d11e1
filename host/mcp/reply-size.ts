import { fail } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { clip } from '../../shared/text.ts';
import { estimateTokens } from '../../shared/tokens.ts';

const OWN_CHARS = 2_000;
const CUT = 'cut to fit the reply limit; ask for less, or use saveTo';

const fits = (text: string): boolean => text.length <= LIMITS.replyChars && estimateTokens(text) <= LIMITS.replyTokens;

/**
 * Tools keep to their budgets, but a page can make one line or value of any length. Text is cut, since it may be the
 * receipt of something done. JSON cannot be.
 */
export function withinReplyLimit(text: string): string {
  if (fits(text)) return text;
  if (text.startsWith('{')) {
    const cause = `The reply is over ${LIMITS.replyTokens} tokens or ${LIMITS.replyChars} characters.`;
    fail('too_large', cause, 'Ask for less, or use saveTo.');
  }
  const [first = ''] = text.split('\n', 1);
  const own = clip(first, OWN_CHARS).replace(/ \| untrusted |$/, ` | ${CUT}$&`);
  let kept = Math.min(text.length, LIMITS.replyChars);
  const cut = (): string => own + clip(text.slice(first.length), kept);
  while (!fits(cut())) kept = Math.floor(kept * 0.9);
  return cut();
}
