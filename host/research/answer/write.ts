import { distinctBy } from '../../../shared/collections.ts';
import type { Claim, ResearchFormat, ResearchResult, ShardOutcome } from '../../../shared/research.ts';
import { counted, fenceFor } from '../../../shared/text.ts';
import { escaped, link } from '../../language/writing.ts';

/** A theme's claims: the model's, then passages that are given as they stand. */
export interface Section {
  name: string;
  worded: Claim[];
  passages: Claim[];
  /** None of the passages has enough of the question's words. */
  isLoose: boolean;
}

/** The first claim on each page. A mark `[n]` names the n-th. */
export const sourcesOf = (claims: Claim[]): Claim[] => distinctBy(claims, ({ url }) => url);

const markOf = ({ url }: Claim, claims: Claim[]): string =>
  `[${sourcesOf(claims).findIndex((other) => other.url === url) + 1}]`;

/** A claim with its mark. Its lines of code become blocks, indented to stay in an item of a list. */
function cite(claim: Claim, claims: Claim[]): string {
  const parts = claim.text.split(/((?:\n\t.*)+)/).flatMap((part, at) => {
    if (at % 2 === 0) return escaped(part.trim()) || [];
    const fence = fenceFor(part, 3);
    return [fence, ...part.split('\n\t').slice(1), fence].join('\n  ');
  });
  return parts.join('\n  ') + (/\n\t.*$/.test(claim.text) ? '\n  ' : ' ') + markOf(claim, claims);
}

export const claimsOf = (sections: Section[]): Claim[] =>
  sections.flatMap(({ worded, passages }) => [...worded, ...passages]);

const failedIn = (shards: ShardOutcome[]): ShardOutcome[] => [
  ...new Map(
    shards.filter(({ error }) => error).map((shard) => [`${shard.source} ${shard.error?.code}`, shard]),
  ).values(),
];

function failuresOf(shards: ShardOutcome[]): string[] {
  const failed = [...new Set(failedIn(shards).map(({ source }) => source))];
  return failed.length ? [`*Sources that failed: ${failed.join(', ')}.*`] : [];
}

export function writeAnswer(sections: Section[], shards: ShardOutcome[]): string {
  const claims = claimsOf(sections);
  const blocks = sections.flatMap(({ name, worded, passages, isLoose }) => [
    sections.length > 1 && `## ${escaped(name)}`,
    ...worded.map((claim) => `${cite(claim, claims)}\n> ${escaped(claim.quote)}`),
    passages.length > 0 && (worded.length ? '*Other passages:*' : isLoose && '*These are only the closest passages:*'),
    passages.map((claim) => `- ${cite(claim, claims)}`).join('\n'),
    !worded.length && !passages.length && '*No source that was read answers this.*',
  ]);
  return [...blocks, ...failuresOf(shards)].filter(Boolean).join('\n\n');
}

/** What the answer lacks, and why. */
export function notesOn(shards: ShardOutcome[]): string[] {
  const short = shards.filter(({ chunks }) => chunks.leftOut);
  const leftOut = short.map(({ id, source, chunks }) => `${chunks.leftOut} of shard ${id} (${source})`);
  const unread = new Set(shards.flatMap((shard) => shard.unread.map(({ url }) => url))).size;
  const [reason] = shards.flatMap((shard) => shard.unread.map((page) => page.reason));
  return [
    ...failedIn(shards).map(({ source, error }) => `${source} failed: ${error?.message} ${error?.next}`),
    ...new Set(shards.flatMap(({ source, cutShort }) => (cutShort ? `${source} was cut short: ${cutShort}` : []))),
    ...(unread ? [`${counted(unread, 'page')} could not be read${unread > 1 ? '; the first' : ''}: ${reason}`] : []),
    ...(short.length ? [`There was no room for the least relevant chunks: ${leftOut.join(', ')}.`] : []),
  ];
}

const listOf = (claims: Claim[]): string[] =>
  claims.length
    ? [['Sources:', '', ...sourcesOf(claims).map(({ title, url }, at) => `${at + 1}. ${link(title, url)}`)].join('\n')]
    : [];

export const asMarkdown = ({ answer, claims }: ResearchResult): string => [answer, ...listOf(claims)].join('\n\n');

/** The first claim of each theme. */
function asSummary({ claims, unanswered, shards }: ResearchResult): string {
  const firsts = claims.filter(({ theme }, at) => claims[at - 1]?.theme !== theme);
  const lines = [
    ...firsts.map((claim) => cite(claim, firsts)),
    ...unanswered.map((theme) => `*Not found: ${escaped(theme)}*`),
  ];
  return [...lines, ...failuresOf(shards), ...listOf(firsts)].join('\n\n');
}

const WRITERS = { markdown: asMarkdown, summary: asSummary, json: JSON.stringify };

export const inFormat = (result: ResearchResult, format: ResearchFormat = 'markdown'): string =>
  WRITERS[format](result);

export const costOf = ({ claims, spent, shards }: ResearchResult): string =>
  `${counted(claims.length, 'claim')} from ${counted(spent.pages, 'page')}, ${counted(shards.length, 'shard')}, ${(spent.ms / 1_000).toFixed(1)} s`;
