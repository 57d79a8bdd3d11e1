import { sumOf } from '../../../shared/collections.ts';
import { articleLikelihood } from '../../../shared/reading/regions/links.ts';
import type { SearchResult } from '../../../shared/search/engine.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { stemsOf } from '../../language/words.ts';
import { destroys, isOtherTab } from '../act/controls.ts';
import { describeMove } from '../act/describe.ts';
import { explained } from '../act/matching.ts';
import type { Move } from '../act/move.ts';
import { spanOf, type Term } from '../language/terms.ts';
import { isField, type View } from '../view.ts';
import { cover, found, isName } from './evidence.ts';
import { searchStems } from './passages.ts';

/** A way to a page, or a part of one, that may hold what is sought. None of them sends anything but a search. */
export interface Lead {
  label: string;
  score: number;
  url?: string;
  move?: Move;
  /** The page that offers the move. */
  from?: string;
  /** The search that gave it. */
  query?: string;
}

export interface Sought {
  text: string;
  topic: Term[][];
  /** The words of the facts that are missing. */
  words: Term[];
}

const ERRANDS = /\b(?:log|sign) ?(?:in|out|up)\b|\b(?:cart|basket|unsubscribe|delete)\b/i;

function relevance({ topic, words }: Sought, stems: string[]): number {
  const about = sumOf(topic, (run) => cover(run, stems) * (isName(run) ? 1.5 : 1));
  return about + sumOf(words, (term) => 0.7 * found(term, stems));
}

const addressWords = (url: string): string => new URL(url).pathname.replace(/[^\p{L}\p{N}]+/gu, ' ');

/** How likely a link leads to an article, by its words and its address alone. */
export const likelihood = (title: string, url?: string): number =>
  articleLikelihood({ title, url, hasSummary: false, hasDate: false, hasPrice: false, isAdvertisement: false });

/** Of two that fit alike, a page about one thing goes before a page that lists many. */
const asArticle = (title: string, url: string): number => 0.2 * likelihood(title, url);

export const resultLeads = (sought: Sought, results: SearchResult[], query: string): Lead[] =>
  results.map(({ title, url, snippet }, rank) => {
    const named = relevance(sought, searchStems(`${title} ${addressWords(url)}`));
    const score =
      0.7 * named +
      0.3 * relevance(sought, searchStems(`${title} ${snippet} ${new URL(url).hostname.replace(/\W/g, ' ')}`));
    return { label: title, url, query, score: score + asArticle(title, url) + 0.3 / (1 + rank) };
  });

/** The page's links, closed parts, lists and search box. A lead that has no word in common with the goal scores 0. */
export function pageLeads(all: Sought, view: View, known: string[]): Lead[] {
  const terms = [...all.topic.flat(), ...all.words];
  // What this page is about is no reason to leave it.
  const sought = { ...all, topic: all.topic.filter((run) => cover(run, known) < 1) };
  const site = new URL(view.url).hostname;
  return view.widgets.flatMap((widget): Lead[] => {
    const { href, name, flags, options, row = '' } = widget;
    const local = (move: Omit<Move, 'serves' | 'score'>, score: number): Lead[] => {
      const whole = { ...move, serves: [], score };
      return [{ label: describeMove(whole), move: whole, from: view.url, score }];
    };
    if (!name && !options) return [];
    if (flags.has('disabled') || destroys(widget) || ERRANDS.test(name)) return [];
    const named = relevance(sought, searchStems(name));
    if (href && isWebUrl(href) && !href.includes('#')) {
      const score = Math.max(
        named,
        0.8 * relevance(sought, searchStems(`${name} ${addressWords(href)}`)),
        name.length < 15 ? 0.7 * relevance(sought, searchStems(row)) : 0,
      );
      const bonus =
        0.3 * explained(widget.stems.name, terms) +
        asArticle(name, href) +
        0.3 * relevance({ ...all, words: [] }, searchStems(name));
      return new URL(href).hostname === site || score >= 1
        ? [{ label: name, url: href, score: score && score + bonus }]
        : [];
    }
    if (options) {
      const value =
        options.toSorted((a, b) => relevance(sought, searchStems(b)) - relevance(sought, searchStems(a)))[0] ?? '';
      const score = relevance(sought, searchStems(value));
      return score >= 1 && value !== widget.value ? local({ action: 'select', widget, value }, score + 0.5) : [];
    }
    if (flags.has('collapsed') || isOtherTab(widget)) return local({ action: 'click', widget }, named && named + 0.5);
    if (widget.role === 'button' && named >= 1.5 && explained(widget.stems.name, terms) === 1)
      return local({ action: 'click', widget }, named);
    const subject = sought.topic.find(isName) ?? sought.topic[0] ?? all.words;
    const isBox = isField(widget) && widget.purpose === 'search' && subject.length > 0 && !stemsOf(widget.value).length;
    return isBox ? local({ action: 'fill', widget, value: spanOf(all.text, subject), enters: true }, 0.9) : [];
  });
}
