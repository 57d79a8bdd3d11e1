import { readDate } from '../../values/dates.ts';
import { readNumber } from '../../values/numbers.ts';
import { HEADLINE } from '../page-text.ts';
import { anyOf, exactly, wordsOf } from '../words.ts';
import { type Concept, isPlainName, isShown } from './concept.ts';

/** What articles, videos and most other pages have. */

export const title: Concept = {
  asked: exactly('(?:full )?(?:name|title)|headline|heading'),
  described:
    /^(?:the )?(?:(?!author|seller|brand|company|owner)\w+ s )?(?:full |complete )?(?:name|title|headline)\b(?! of (?:the |its )?(?:author|seller|brand|company|owner))/,
  labels: [[exactly('(?:product |item |video )?(?:name|title)|headline'), 0.75]],
  read: ({ text }) => (isPlainName(text, 300) || /^\d+$/.test(text) ? text : undefined),
  adjust(named, candidate) {
    const { context, source, place } = candidate;
    if (context.includes(HEADLINE)) return 0.85;
    // The whole of a page's title usually has the site's name in it.
    if (source === 'meta') return named * (place.part ? 0.8 : 0.55);
    return source === 'page' || source === 'embedded-json' ? named * 0.6 : named;
  },
};

const AUTHOR = 'authors?|byline|creator|writer|autor|auteur|autore|автор|tác giả|作者|著者';

export const author: Concept = {
  asked: exactly(`(?:${AUTHOR}|channel|uploader)(?: name)?`, '(?:written|posted) by'),
  described: /\b(?:author|who wrote)\b/,
  labels: [
    [exactly(`(?:${AUTHOR})(?: name)?`, '(?:written|posted) by|byl'), 0.9],
    [exactly('by|von|par|por|door|(?:owner )?channel name|uploader'), 0.7],
  ],
  hint: anyOf('author|byline'),
  read: ({ text }) =>
    isPlainName(text, 80) && !/^(?:[@.,]|by$|authors?$|writer$)|\d{2}/i.test(text)
      ? text.replace(/^(?:by|von|par|por) /i, '')
      : undefined,
};

const CHANGED = anyOf('modified|updated?|expir\\w+|aktualisiert|mis à jour|actualizado|обновлено');

export const published: Concept = {
  asked: exactly(
    'date|(?:date )?(?:published|posted|uploaded)(?: at| on| date| time)?',
    '(?:publish|publication|upload|post|pub) date',
  ),
  described: /\b(?:published|posted|uploaded|publication date)\b/,
  labels: [
    [
      exactly(
        '(?:date )?(?:published|posted|uploaded|issued)(?: at| on| date| time)?',
        '(?:publish|publication|upload|pub) ?date',
        'veröffentlicht(?: am)?|publié(?: le)?|publicado|опубликовано|ngày đăng',
      ),
      0.9,
    ],
    [exactly('date(?: text| created)?|created(?: at)?|datum|fecha|data|дата'), 0.65],
  ],
  hint: anyOf('date|time|published|posted|timestamp|dateline'),
  read: ({ text, locale }) => (text.length <= 100 && readDate(text, locale) ? text : undefined),
  adjust: (named, candidate) =>
    Math.max(named, isShown(candidate) && /\d/.test(candidate.text) ? (candidate.text.length <= 40 ? 0.5 : 0.3) : 0) *
    (CHANGED.test(wordsOf(`${candidate.label} ${candidate.text} ${candidate.context}`)) ? 0.5 : 1),
};

export const summary: Concept = {
  asked: exactly('(?:short )?(?:summary|description)|abstract|excerpt|standfirst'),
  labels: [[exactly('(?:short )?description|summary|abstract|excerpt'), 0.8]],
  hint: anyOf('summary|description|standfirst|lead|dek|subtitle|excerpt|sapo|chapo'),
  read: ({ text }) => (text.length >= 20 && isPlainName(text, 5_000) ? text : undefined),
  // With nothing better, the first paragraph.
  adjust: (named, candidate) =>
    named || (isShown(candidate) && candidate.element.localName === 'p' && candidate.text.length >= 80 ? 0.35 : 0),
};

const webAddress: Concept['read'] = ({ text }) => (/^(?:https?:)?\/\S*$/.test(text) ? text : undefined);

export const address: Concept = {
  asked: exactly('(?:canonical )?(?:url|link)|permalink'),
  labels: [
    [exactly('canonical(?: url)?'), 0.95],
    [exactly('url|main entity of page'), 0.7],
  ],
  read: webAddress,
  adjust: (named, { context }) => (/\b(?:author|image|logo|brand|thumbnails?)\b/.test(context) ? 0 : named),
};

export const image: Concept = {
  asked: exactly('(?:image|photo|picture|thumbnail)(?: url)?'),
  labels: [[exactly('(?:image|thumbnail)(?: url| src)?'), 0.85]],
  read: webAddress,
  adjust: (named, { place, context }) =>
    named || (place.attribute === 'src' && !/logo|icon|avatar/.test(context) ? 0.3 : 0),
};

/** A count that is named by a key, or by the word beside it: `1.5B views`. */
function count(asked: string, keys: string, said: string): Concept {
  const beside = anyOf(said);
  return {
    asked: exactly(`(?:(?:number of|num|total) )?(?:${asked})s?(?: count)?`),
    labels: [[exactly(`(?:(?:num|total) )?(?:${asked})s?(?: count)?`, keys, said), 0.9]],
    hint: anyOf(`(?:${asked})s|(?:${asked}) count`),
    read(candidate) {
      const value = candidate.text.length <= 40 ? readNumber(candidate.text, candidate.locale, true) : undefined;
      return Number.isInteger(value) ? value : undefined;
    },
    // `43K` is rounded, so an exact count is better.
    adjust: (named, { text }) =>
      Math.max(named, beside.test(wordsOf(text)) ? 0.75 : 0) * (/\d{3}|^\d+(?: \p{L}+)?$/u.test(text) ? 1 : 0.85),
  };
}

export const views = count(
  'view|play',
  'watch action|interaction count',
  'views?|aufrufe|vues|visualizaciones|vistas|visualizações|visualizzazioni|weergaven|wyświetle\\p{L}+|просмотр\\p{L}*|lượt xem|回視聴|次观看|조회수',
);
export const likes = count(
  'like|upvote',
  'like action',
  'likes?|gefällt mir|j aime|me gusta|mi piace|curtidas|лайк\\p{L}*|lượt thích|高評価|좋아요',
);
export const reviews = count(
  'review|rating(?=s| count)',
  'rating count',
  'reviews?|ratings|bewertungen|avis|opiniones|reseñas|recensioni|отзыв\\p{L}*|đánh giá',
);

export const rating: Concept = {
  asked: exactly('(?:average |star )?rating(?: value)?|stars'),
  labels: [[exactly('(?:average )?rating(?: value)?'), 0.9]],
  hint: anyOf('rating|stars'),
  read({ text }) {
    const written = /^(\d\d?(?:[.,]\d+)?)(?: ?(?:\/|out of|von|sur|de) ?\d+)?(?: stars?)?$/.exec(text)?.[1];
    return written ? Number(written.replace(',', '.')) : undefined;
  },
  adjust: (named, { text }) => Math.max(named, /out of (?:5|10)|stars/.test(text) ? 0.6 : 0),
};
