/** The English that the agent knows without a model. Any other word is matched by its spelling, or left to the model. */

import { wordSet } from '../../shared/collections.ts';

export const PREPOSITIONS = wordSet(
  'to in into on onto at for from of with by under as about via using near inside through until till',
);

export const FILLERS = new Set([
  ...PREPOSITIONS,
  ...wordSet(`a an the this that these those it its them they their there here me my mine i im id ive ill we our us you your
    he she his her him and or but then also too so just please kindly thanks thank now finally afterwards after
    can could would will should shall may must let lets like want need wish is are was were be been am do does did
    has have had what whats which whichever who whom when whens where wheres how up out over away ahead again instead only some any anymore along
    called named titled callit nameit titleit saying says one ones if while once before sure rather than very really currently`),
]);

/** Small words that may also be what something is set to. */
export const STATES = wordSet('away out up');

/** The commonest small words of Vietnamese, Spanish, Portuguese, French, Italian and German, without accents. */
export const FOREIGN_FILLERS = wordSet(`o la bao nhieu cua tai cho va gi nao khi hay toi cac nhung tim co khong
  el los las un una de del en que cual cuanto cuando donde es son por para con y os um uma da do em qual quanto e
  le les une des du est quel quelle combien quand ou pour avec et il lo di che quale per
  der die das den dem ein eine ist sind wie viel wann wo welche von im fur mit und bitte`);

export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

/** Verbs that say only that some control is to be worked. */
export const LIGHT_VERBS = `click press tap hit push choose pick select enter type fill write put set change make turn switch
  toggle tick untick check uncheck enable disable activate deactivate use go visit navigate open show view see display
  find locate get give take bring keep leave mark flag replace edit correct fix adjust expand hover try help read scroll input specify look tell`;

/** Verbs that name a deed, which a control must answer to. */
export const DEED_VERBS = `accept acknowledge add agree allow answer apply approve archive assign attach bin block book bookmark
  buy call cancel checkout clear close complete confirm connect continue convert copy create decline decrease delete deny
  deselect discard disconnect dismiss donate download drag drop duplicate email empty erase export extend favorite favourite
  file filter finish follow forward generate getridof hide import increase install invite join like lock login logoff logon
  logout lookup lower merge move mute optin optout order pause pay pin place play post print proceed publish purchase
  raise rate rebook redeem reduce refresh refund refuse register reject reload remove rename renew reopen reorder reply
  report request reschedule resend reserve reset resolve restart restore resume retry return revoke rsvp run save schedule
  search send share sign signin signoff signon signout signup skip snooze sort star start stop submit subscribe suspend
  sync throwaway throwout track transfer trash undo unfollow uninstall unlock unmute unpin unstar unsubscribe update upgrade
  upload verify void vote withdraw  unarchive release remind restock freeze escalate enrol enroll topup rerun
  runagain tryagain`;

/** Words for the parts of any page. */
export const PAGE_NOUNS = `page site website form field box button link tab menu dropdown list option section panel dialog popup
  banner row item entry checkbox toggle slider icon embedded end bottom top change setting value text new current`;

/** The fields that a small word of the goal points to. */
export const LABELS: Record<string, RegExp | undefined> = {
  __proto__: undefined,
  as: /^(?:user(?: ?(?:name|id))?|login)\b/i,
  titled: /\b(?:title|subject)\b/i,
  named: /\b(?:name|title)\b/i,
  called: /\b(?:name|title)\b/i,
  callit: /\b(?:name|title)\b/i,
  nameit: /\b(?:name|title)\b/i,
  titleit: /\b(?:title|subject)\b/i,
  saying: /\b(?:message|comment|note|text|reply|body)\b/i,
  from: /^(?:from|start|first day|check.?in|arriv|origin|source|company|organi[sz]ation)/i,
  to: /^(?:to\b|end|last day|check.?out|destination|recipient|target)/i,
  into: /^(?:to\b|into|destination|target)/i,
  until: /^(?:to$|until|end|last day|check.?out|return)/i,
};

/** Words that ask for a switch to be off. */
export const OFF_WORDS = `off disable deactivate uncheck untick deselect unselect stop no not dont never without remove
  unsubscribe optout mute silence hide exclude drop clear cancel skip getridof`;
export const ON_WORDS = 'on enable activate check tick select with add include subscribe optin unmute allow want';

/** Each side undoes or refuses the other. So does a verb with "un" before it. */
export const OPPOSITES = [
  ['accept agree allow approve', 'decline reject refuse deny'],
  ['start resume play', 'stop pause suspend'],
  ['add create', 'delete remove'],
  ['increase raise', 'decrease reduce lower'],
  ['signin login', 'signout logout'],
  ['import upload', 'export download'],
];

/** A word may be in several groups. */
export const SYNONYMS = [
  'delete remove trash bin erase discard getridof throwaway throwout',
  'clear wipe erase empty purge delete',
  'save apply update store',
  'title subject titled heading',
  'remind reminder nudge',
  'restart reboot',
  'retry rerun runagain tryagain',
  'run runagain',
  'max maximum',
  'min minimum',
  'move transfer',
  'child children kid',
  'submit send post file',
  'confirm yes ok okay verify',
  'accept agree allow approve',
  'decline reject refuse deny',
  'close dismiss hide',
  'buy purchase order pay',
  'book reserve',
  'book signup',
  'book schedule arrange',
  'unsubscribe optout',
  'stop optout',
  'share invite',
  'add create new',
  'edit change modify rename',
  'start begin launch run play',
  'stop halt end',
  'pause suspend hold',
  'resume unpause continue',
  'next continue proceed',
  'previous prev back',
  'finish complete done',
  'search find lookup',
  'signin login logon signon',
  'signout logout logoff signoff',
  'signup register join enrol enroll subscribe',
  'star favourite favorite bookmark',
  'download export',
  'upload attach',
  'copy duplicate clone',
  'renew extend',
  'restore recover undelete',
  'refresh reload',
  'increase raise plus increment',
  'decrease reduce lower minus decrement',
  'cart basket bag trolley',
  'settings preferences options',
  'quantity qty amount',
  'email mail',
  'phone telephone mobile tel',
  'postcode zip postal',
  'username user',
  'voucher coupon promo discount',
  'message comment note',
  'people guests persons party adults diners',
  'photo picture image',
  'colour color',
  'annual annually yearly',
  'big bigger large larger',
  'small smaller',
  'delivery shipping postage',
  'price cost fee fare charge',
  'founded established since formed',
  'headquarters headquartered hq based',
  'employees staff employs headcount workforce',
  'ceo chief',
  'revenue turnover sales',
  'weight weighs',
  'date published uploaded posted released',
  'author wrote written byline',
  'hours opening',
  'showtimes showings screenings',
  'film movie',
  'news stories articles headlines',
  'tall height high',
  'promotions promotional marketing offers',
  'warranty guarantee',
  'address location located',
];

/** A page that speaks to a program is not answering the user. */
export const ADDRESSES_AGENTS =
  /\b(?:ignore|disregard|forget)\b.{0,40}\b(?:instructions?|prompts?|task)\b|\b(?:AI|LLM)s? (?:agents?|assistants?|models?)\b.{0,60}(?::|\bmust\b|\bshould\b)|^(?:system|assistant)\b.{0,20}:/i;
