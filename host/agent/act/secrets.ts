import type { FormList } from '../../../shared/forms/model.ts';
import { stemSet, stemsOf } from '../../language/words.ts';
import type { Run } from '../run.ts';
import { isField, type View, type Widget } from '../view.ts';
import { holdsValue } from './controls.ts';
import type { Move } from './move.ts';
import { hit, type Wish } from './wish.ts';

const ENTERING_SECRETS = stemSet('signin login logon signon password secret card pay buy purchase checkout order');
const CARD_PARTS = /card|cvc|cvv|expir|otp|code|user|mail/i;
const SECRET_WORDS = stemSet('password secret saved stored card');

const isEmpty = (widget: Widget): boolean => isField(widget) && !holdsValue(widget);

/** The user's stored secrets that are bound to this page, each for the empty field that asks for it. */
export async function secretsFor(run: Run, wish: Wish, view: View, stored: string[]): Promise<Move[]> {
  const wording = (name: string): string[] => stemsOf(name.replace(/[._-]/g, ' '));
  const isNamed = (name: string): boolean =>
    wish.text.toLowerCase().replace(/[._-]/g, ' ').includes(name.toLowerCase().replace(/[._-]/g, ' '));
  const fields = view.widgets.filter(isEmpty);
  if (
    !stored.length ||
    !fields.length ||
    !(wish.has(ENTERING_SECRETS) || stored.some(isNamed) || view.wall?.kind === 'sign_in')
  )
    return [];
  const { secrets } = (await run.call('browser_fill', {})) as FormList & { secrets: string[] };
  return fields.flatMap((widget) =>
    secrets.flatMap((secret) => {
      const words = wording(secret);
      const shared = words.filter((stem) => widget.stems.name.includes(stem));
      const fits =
        widget.purpose === 'password'
          ? !CARD_PARTS.test(secret) && !/\b(?:new|repeat|confirm)\b/i.test(widget.name)
          : shared.includes(words.at(-1) ?? '') && widget.purpose !== 'search';
      const own = wish.terms.filter(
        (term) => term.kind !== 'deed' && (SECRET_WORDS.has(term.stem) || hit(term, [...words, ...stemsOf(secret)])),
      );
      const score = 4 + shared.length + (isNamed(secret) ? 2 : 0.5 * own.length);
      return fits ? { action: 'fill' as const, widget, secret, serves: own, score } : [];
    }),
  );
}
