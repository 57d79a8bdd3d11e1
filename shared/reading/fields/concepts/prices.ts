import { findMoney, isCurrencyCode, readMoney } from '../../values/money.ts';
import { readNumber } from '../../values/numbers.ts';
import type { Candidate } from '../candidate.ts';
import { AROUND, LARGE, STRUCK } from '../page-text.ts';
import { anyOf, exactly, wordsOf } from '../words.ts';
import { type Concept, isShown } from './concept.ts';

const PRICE =
  'price|preis|prix|precio|preço|prezzo|prijs|pris|cena|cijena|hinta|ár|preț|pret|fiyatı?|цена|ціна|стоимость|giá|harga|τιμή|価格|价格|價格|售[价價]|特[价價]|가격|판매가|ราคา|السعر|מחיר';
const PRICE_WORD = anyOf(PRICE);
const FORMER = anyOf(
  'old|was|list|rrp|msrp|srp|uvp|retail|original|compare|strike\\w*|crossed|line through|before|previous|former|oldprice|listprice',
  'statt|vorher|avant|barré|ancien|antes|anterior|listino|adviesprijs|старая|gốc|niêm yết|原价|定価',
);
/** The price when there is no sale, and the old one when there is. */
const REGULAR = anyOf('regular|reg|normal|standard|base');
const OTHER_SUM = anyOf(
  'save|saving|savings|saved|off|shipping|delivery|postage|freight|fee|coupon|voucher|rebate|deposit|credit|gift|warranty|protection',
  'month|monthly|mo|instal+ments?|payments?|financ\\w+|klarna|afterpay|subtotal|orders?|spend|over|under|used|high|max|per (?!item|piece|each)\\w+',
  'versand\\w*|sparen|monat\\w*|livraison|économi\\w+|mois|envío|ahorr\\w+|cuotas|frete|juros|parcelas?|spedizione|risparmi\\w*|verzend\\w+',
  'доставка|скидка|экономия|мес|tiết kiệm|送料|运费|運費|分期|每期',
);
const CURRENT = anyOf('now|sale|special|final|current|our|your|offer|deal|actual|selling|new|nur|jetzt');

const LONGEST_PRICE_TEXT = 60;
const withoutMoney = ({ text, locale }: Candidate): string =>
  findMoney(text, locale).reduceRight((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, text);

function amountOf(candidate: Candidate): number | undefined {
  const { text, locale, source } = candidate;
  if (text.length > LONGEST_PRICE_TEXT || !/\p{Nd}/u.test(text)) return undefined;
  // Data is written for programs, but some templates put `1.299` into it as they show it.
  const mayBeGrouped = /^\d{1,3}\.\d{3}$/.test(text) && source !== 'embedded-json' && !locale.tag?.startsWith('en');
  const isPlain = !isShown(candidate) && /^\d+(?:\.\d+)?$/.test(text) && !mayBeGrouped;
  const isBare = /^[\p{Nd}\s.,'’-]+$/u.test(text);
  const amount = isPlain ? Number(text) : isBare ? readNumber(text, locale, true) : readMoney(text, locale)?.amount;
  return amount && amount > 0 ? amount : undefined;
}

/** What is said in and just before the text, what its own element is called, and what those around it are. */
function signsOf(candidate: Candidate): { said: string; own: string; around: string } {
  const [own = '', around = ''] = candidate.context.split(AROUND);
  const { label = '', place } = candidate;
  const isLabel = !isShown(candidate) || place.label || place.part || (label.length < 20 && !/\d/.test(label));
  return { said: wordsOf(`${isLabel ? label : ''} ${withoutMoney(candidate)}`), own, around };
}

function isFormer(candidate: Candidate): boolean {
  const { said, own, around } = signsOf(candidate);
  return (
    own.includes(STRUCK) ||
    FORMER.test(said) ||
    (FORMER.test(own) && !CURRENT.test(own)) ||
    /\b(?:old|was) price|price (?:old|was)\b/.test(around)
  );
}

/** A sum with its currency is some price even if nothing says so; a bare number needs a name. */
function asSum(strength: number, candidate: Candidate): number {
  if (!isShown(candidate)) return strength;
  const { said, own } = signsOf(candidate);
  if (!readMoney(candidate.text, candidate.locale)) return strength * (/[.,]\d\d$/.test(candidate.text) ? 0.85 : 0.45);
  const isWordy = withoutMoney(candidate).trim().length > 20;
  const stated = PRICE_WORD.test(said) ? 0.7 : 0.42;
  return Math.max(strength, stated) * (isWordy ? 0.6 : 1) + (own.includes(LARGE) ? 0.12 : 0);
}

const PRICE_HINT = new RegExp(`${PRICE_WORD.source}|price`, 'u');

export const price: Concept = {
  asked: exactly('(?:(?:sale|selling|offer|final|unit) )?(?:price|cost)(?: amount| value| now)?', PRICE),
  described: /^(?!.*\b(?:before|original|list|shipping|delivery)\b).*\b(?:price|sells? for|costs?)\b/,
  labels: [
    [
      exactly(
        `(?:(?:our|your|sale|sales|selling|special|final|current|offer|product|item|online|web) )?(?:${PRICE})(?: amount| value)?`,
        'now|sale',
      ),
      0.9,
    ],
    [exactly('low price', 'price specification'), 0.7],
    [PRICE_WORD, 0.4],
  ],
  hint: PRICE_HINT,
  read: amountOf,
  adjust(named, candidate) {
    const strength = asSum(named, candidate);
    if (!strength) return 0;
    const { said, own, around } = signsOf(candidate);
    if (isFormer(candidate)) return strength * 0.15;
    if (OTHER_SUM.test(said) || OTHER_SUM.test(own)) return strength * 0.25;
    if (OTHER_SUM.test(around) || REGULAR.test(said)) return strength * 0.7;
    return strength * (CURRENT.test(`${said} ${own}`) ? 1.1 : REGULAR.test(own) ? 0.9 : 1);
  },
  revise({ value, score, agreeing }, ranked) {
    if (agreeing.some(isShown)) return score;
    const shown = ranked.filter((other) => other.agreeing.some(isShown));
    // Scripts often count in cents.
    if (shown.some((other) => Math.round(Number(other.value) * 100) === value)) return score / 4;
    // Declared data goes stale, or speaks of another variant than the one that is shown.
    const best = Math.max(0, ...shown.map((other) => other.score));
    return best >= 0.5 ? Math.min(score, best * 0.9) : score;
  },
};

export const formerPrice: Concept = {
  asked: exactly(
    '(?:old|was|list|original|regular|retail|previous|former|compare at|full) price',
    'msrp|rrp',
    'price before(?: discount)?',
  ),
  labels: [[anyOf(PRICE, 'msrp|rrp|was|uvp'), 0.8]],
  hint: PRICE_HINT,
  read: amountOf,
  adjust: (named, candidate) =>
    isFormer(candidate) || REGULAR.test(signsOf(candidate).said) ? asSum(named, candidate) * 1.4 : 0,
};

export const currency: Concept = {
  asked: exactly('(?:price )?currency(?: code)?'),
  labels: [[exactly('(?:price )?currency(?: code| iso)?'), 0.9]],
  read: ({ text, locale }) =>
    text.length === 3 && isCurrencyCode(text.toUpperCase())
      ? text.toUpperCase()
      : text.length <= LONGEST_PRICE_TEXT
        ? readMoney(text, locale)?.currency
        : undefined,
  adjust: (named, candidate) => named || (amountOf(candidate) ? (price.adjust?.(0.6, candidate) ?? 0) : 0),
  // A page may list every currency that it takes. The one that counts is the price's.
  revise({ score, agreeing }, ranked, rankOther) {
    const [best] = rankOther({ name: 'price', type: 'number' });
    const isOfPrice = (candidates: Candidate[]): boolean => candidates.some((each) => best?.agreeing.includes(each));
    if (best && isOfPrice(agreeing)) return agreeing.every(isShown) ? best.score : Math.max(score, best.score);
    return ranked.some((other) => isOfPrice(other.agreeing)) &&
      !agreeing.some(({ source }) => /json-ld|microdata|meta/.test(source))
      ? score / 2
      : score;
  },
};
