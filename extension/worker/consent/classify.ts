import type { Composer, ControlFacts } from '../../../shared/protocol/consent-calls.ts';
import { countWords } from '../../../shared/text.ts';
import type { Consequence } from './vocabulary.ts';
import { commandIn, isAssent, isNotice, isReply, mentionedIn, namesMessage } from './wording.ts';

/** Other controls choose, open or hold something. */
const ACTING_ROLES = ['button', 'menuitem', 'option', 'link', ''];
/** Unless it is a button, something with a longer name is a title or a row. */
const COMMAND_WORDS = 4;
const PRICE = /\p{Sc}\s?\d|\d\s?(?:\p{Sc}|USD|EUR|GBP)/u;
const PRICED_COMMAND = /^\W*(?:subscribe|upgrade|book|reserve|order|rent|confirm|renew|give|tip|bid|send)\b/i;
/** In a list of choices, these name a kind of thing. */
const CATEGORY = /^(?:book|rent|reserve)$/i;
/** `/posts/7/delete` or `?action=trash&id=7`, and not an article about deleting. */
const DELETING_ADDRESS = /^(?=.*[\d?]).*[/=](?:delete|remove|destroy|trash)(?:\.\w+)?(?:[/?&]|$)/i;
const CART_ADDRESS = /\/(?:cart|basket|bag|warenkorb|panier|carrito)\b/i;

const pathOf = (url: string): string => url.replace(/^\w+:\/\/[^/]*/, '');

function byName({ role, name, href, method, purpose }: ControlFacts): Consequence | undefined {
  if (role !== 'button' && role !== 'menuitem' && countWords(name.replace(/\d[\d.,]*/g, '')) > COMMAND_WORDS)
    return undefined;
  if (role === 'option' && CATEGORY.test(name)) return undefined;
  const command = PRICE.test(name) && PRICED_COMMAND.test(name) ? 'pay' : commandIn(name);
  // A link only loads a page, which has the real button.
  if (href && (method ?? 'get') === 'get')
    return command === 'delete' && DELETING_ADDRESS.test(pathOf(href)) ? command : undefined;
  // In many languages "send" is also the word for "submit".
  if (command === 'send' && purpose) return undefined;
  return command;
}

/** For a button whose own name does not say. */
function bySurroundings(facts: ControlFacts): Consequence | undefined {
  const { name, submits, method, card, draft, draftName = '', chosen = [], dialog, purpose, href } = facts;
  if (method === 'delete' && !/(?:log|sign).?(?:out|off)/i.test(name)) return 'delete';
  if (href || purpose === 'search') return undefined;
  if (draft && isReply(name)) return 'publish';
  const assents = isAssent(name) || (submits && !name);
  if (card && (assents || (submits && !/^\W*(?:cancel|back|close|edit|change)\b/i.test(name)))) return 'pay';
  if (!assents) return undefined;
  if (submits && chosen.some((option) => commandIn(option) === 'delete')) return 'delete';
  if (draft && namesMessage(draftName) && !/^\W*(?:next|continue)/i.test(name)) return 'send';
  return dialog && !isNotice(dialog) ? mentionedIn(dialog) : undefined;
}

/** Enter in a field with no button of its own: only the page's script knows what that does. */
function byComposer(facts: ControlFacts, composer: Composer): Consequence | undefined {
  const { name, purpose, dialog, card, submits } = facts;
  const { multiline, low, alone, sends, commanded, buttons } = composer;
  if (purpose) return undefined;
  if (sends) return 'send';
  const offered = buttons.map((button) => (isReply(button) ? 'publish' : commandIn(button)));
  // A list's own Delete buttons may stand beside the field that adds to it.
  const beside =
    offered.find((each) => each && each !== 'delete') ?? (dialog && !multiline ? offered.find(Boolean) : undefined);
  const message = namesMessage(name) ? 'send' : undefined;
  if (!multiline) return card && submits ? 'pay' : (beside ?? message);
  if (commanded) return beside ?? message;
  // Enter sends in a chat, and starts a new line in a letter.
  return alone && low ? (beside ?? message) : undefined;
}

function judge(facts: ControlFacts): Consequence | undefined {
  if (facts.composer) return byComposer(facts, facts.composer);
  return ACTING_ROLES.includes(facts.role) ? (byName(facts) ?? bySurroundings(facts)) : undefined;
}

/** What a press would do that the user should agree to first, as far as the control and its form tell. */
export function consequenceOf(facts: ControlFacts): Consequence | undefined {
  const consequence = judge(facts);
  return consequence === 'delete' && CART_ADDRESS.test(pathOf(facts.url)) ? undefined : consequence;
}
