import { PREPOSITIONS } from './lexicon.ts';
import { runsOf, spanOf, type Term, termsOf } from './terms.ts';
import { isSlipOf, stemSet } from './words.ts';

export type ValueKind = 'money' | 'time' | 'date' | 'number';

/** One fact that is asked for. */
export interface Ask {
  label: string;
  terms: Term[];
  kind?: ValueKind;
}

/** A part of the goal that asks for something to be found out. */
export interface Inquiry {
  text: string;
  /** What the facts are about. Each run is a name, or a group of plain words. */
  topic: Term[][];
  /** Several things of which the same facts are asked. */
  subjects: Term[][];
  asks: Ask[];
  /** How many items a list is to have. Infinite for "all". */
  count?: number;
  /** It asks what a page or a thing is, and for no fact in particular. */
  overview: boolean;
  compares: boolean;
  /** It speaks of the page or the site that is open. */
  here: boolean;
}

/** Words that frame a question, and are no part of what it is about. */
const FRAME =
  stemSet(`tell find get give show list compare comparison summarise summarize summary describe explain extract
  collect gather research lookup look check see read search know say page site website web online many much long often
  table make build put together create each all every latest top recent newest current exact exactly info information
  details profile overview write report short brief bring fetch grab versus vs between according side whether why did
  been need take`);
const OVERVIEW = stemSet('summarise summarize summary describe profile overview');
const LINK_WORDS = stemSet('link url address title headline');
const ASKING = /^(?:what|whats|which|who|when|where|why|how|tell|give|list|report|show|get|compare)$/;
const QUESTION_WORDS = ['what', 'which', 'when', 'where', 'many', 'much', 'find', 'tell'];

const KINDS: [ValueKind, RegExp][] = [
  [
    'money',
    /\bhow much\b(?! (?:does \S+ weigh|time|memory|storage|water))|\b(?:prices?|costs?|fees?|fares?|salary|revenue)\b|\bgiá\b/i,
  ],
  ['time', /\bwhat times?\b|\b(?:show ?times?|showings?|screenings?|(?:opening )?hours|times)\b/i],
  ['date', /\bwhen\b|\b(?:date|year)\b/i],
  ['number', /\bhow (?:many|much|long|tall|high|far|old|big|heavy|deep|wide|fast)\b|\b(?:number|count)\b/i],
];

/** The words that a value of that kind answers by being one, as a sum of money answers "price". */
export const KIND_WORDS: Record<ValueKind, Set<string>> = {
  money: stemSet('price cost fee fare gia pay charge'),
  time: stemSet('time showtime showing screening playing'),
  date: stemSet('date year'),
  number: stemSet('number count'),
};

function countIn(terms: Term[]): Term | undefined {
  return terms.find((term, at) => {
    const before = terms[at - 1];
    const plural = terms
      .slice(at + 1, at + 5)
      .find(({ plain, kind }) => kind === 'filler' || /[^s]s$|^people$/.test(plain));
    const follows =
      !before ||
      (!before.exact &&
        (before.kind === 'filler'
          ? !/^(?:for|of|in|at|with)$/.test(before.plain) || /^(?:list|table)$/.test(terms[at - 2]?.plain ?? '')
          : FRAME.has(before.stem) || /^(?:first|last)$/.test(before.plain)));
    return (
      !term.quoted &&
      /^\d{1,3}$/.test(term.stem) &&
      Number(term.stem) > 1 &&
      follows &&
      plural !== undefined &&
      plural.kind !== 'filler'
    );
  });
}

/** Names that stand in a row, parted only by commas, "and" or "versus". */
function subjectsIn(text: string, names: Term[][]): Term[][] {
  const rows: Term[][][] = [];
  names.forEach((name, at) => {
    const gap = text.slice(names[at - 1]?.at(-1)?.end ?? 0, name[0]?.start);
    if (at && /^["”']?(?:,|,? (?:and|or|vs\.?|versus|with|against))(?: the)? ["“']?$/.test(gap))
      rows.at(-1)?.push(name);
    else rows.push([name]);
  });
  // "Springfield, Ohio" is one place.
  const isList = (row: Term[][]): boolean =>
    row.length > 1 && /\b(?:and|or|vs|versus|with|against)\b/.test(spanOf(text, row.flat()));
  return rows.find(isList) ?? [];
}

export function inquiryOf(text: string): Inquiry {
  const terms = termsOf(text).filter(({ aside }) => !aside);
  const figure = countIn(terms);
  const isFrame = (term: Term): boolean =>
    term === figure ||
    term.kind === 'filler' ||
    (!term.exact &&
      (FRAME.has(term.stem) || (term === terms[0] && QUESTION_WORDS.some((word) => isSlipOf(term.plain, word)))));
  // A short word in capitals, as in "the CEO", names a fact rather than a thing.
  const isName = (term: Term): boolean =>
    term.exact &&
    term !== figure &&
    !(
      /^[A-Z]{3,4}$/.test(term.text) &&
      !terms[terms.indexOf(term) + 1]?.exact &&
      !terms[terms.indexOf(term) - 1]?.exact &&
      !PREPOSITIONS.has(terms[terms.indexOf(term) - 1]?.plain ?? '')
    );
  const names = runsOf(terms, isName);
  const subjects = subjectsIn(text, names);

  // The facts are listed after a colon, or from the last phrase that opens with a question.
  const colon = terms.findIndex(
    (term, at) => at > 0 && /:\s/.test(text.slice(terms[at - 1]?.end, term.start)) && !term.quoted,
  );
  const opens = terms.findIndex(
    (term, at) =>
      ASKING.test(term.plain) &&
      terms.slice(0, at).every((other) => other.phrase < term.phrase || other.kind === 'filler'),
  );
  const listed = colon > 0 && !subjects.flat().includes(terms[colon] as Term) ? colon : Math.max(opens, 0);
  const topic: Term[] = terms.slice(0, listed).filter((term) => !isFrame(term) && !isName(term));
  const asks: Ask[] = [];
  const phrases = new Set(terms.slice(listed).map(({ phrase }) => phrase));
  for (const phrase of phrases) {
    const own = terms.slice(listed).filter((term) => term.phrase === phrase);
    const plain = own.filter((term) => !isFrame(term) && !isName(term));
    const first = own.indexOf(plain[0] as Term);
    const owner = own.findLastIndex((term) => /['’]s$/.test(term.text) && term.kind !== 'filler');
    const by = own.findLastIndex(
      (term, at) =>
        /^(?:by|with|including)$/.test(term.plain) &&
        at > 0 &&
        (figure || subjects.length || phrases.size > 1) &&
        plain.some((other) => other.start > term.start),
    );
    const turn = own.findIndex(
      (term, at) =>
        at > Math.max(first, by, owner) &&
        /^(?:of|for|in|at|on|about|from)$/.test(term.plain) &&
        !KIND_WORDS.number.has(own[at - 1]?.stem ?? ''),
    );
    const asked = plain.filter(
      (term) => own.indexOf(term) > Math.max(owner, by) && (turn < 0 || own.indexOf(term) < turn),
    );
    topic.push(...plain.filter((term) => !asked.includes(term)));
    const said = spanOf(text, own);
    const kind = KINDS.find(([, pattern]) =>
      pattern.test(
        own
          .filter((term) => !isName(term) && !topic.includes(term))
          .map((term) => term.text)
          .join(' '),
      ),
    )?.[0];
    const isQuestion = own.some(({ plain: word }) => /^(?:who|when|where|why|how|which)$/.test(word));
    if (asked.length || (kind && isQuestion))
      asks.push({ label: isQuestion ? `${said.replace(/^and /, '')}?` : spanOf(text, asked), terms: asked, kind });
  }
  const compares = terms.some(({ plain }) => /^compar|^versus$|^vs$/.test(plain));
  const all =
    terms.some(({ plain }, at) => /^(?:all|every)$/.test(plain) && at < 4) &&
    !subjects.length &&
    !asks.some(({ kind }) => kind === 'time');
  const count = figure ? Number(figure.stem) : all ? Number.POSITIVE_INFINITY : undefined;
  // In "ten stories with their prices" the first words say what is listed.
  const kindOfItem =
    count &&
    figure &&
    !terms.slice(listed, terms.indexOf(figure)).some((term) => asks[0]?.terms.includes(term)) &&
    asks[0]?.terms.some(({ phrase }) => phrase === figure.phrase) &&
    !terms.some((term) => /^(?:by|with|including)$/.test(term.plain) && term.phrase === figure.phrase);
  if (kindOfItem) topic.push(...(asks.shift()?.terms ?? []));
  const wanted = asks.filter((ask) => !(count && ask.terms.every(({ stem }) => LINK_WORDS.has(stem))));
  return {
    text,
    topic: [...names.filter((name) => !subjects.includes(name)), ...runsOf(terms, (term) => topic.includes(term))],
    subjects,
    asks: wanted,
    count: subjects.length ? undefined : count,
    overview:
      !count &&
      (!wanted.length || (wanted.length === 1 && !wanted[0]?.kind && terms.some(({ stem }) => OVERVIEW.has(stem)))),
    compares,
    here: /\b(?:this|these|here|my|our)\b/i.test(text),
  };
}
