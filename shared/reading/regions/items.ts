import type { MapItem } from '../../page-map.ts';
import { clip } from '../../text.ts';
import { cellsAt, columnsOf } from '../records/columns.ts';
import { noiseKind } from '../records/noise.ts';
import type { PageRecord, RecordSet } from '../records/record.ts';
import { type Roles, rolesOf } from '../records/roles.ts';
import type { Locale } from '../values/locale.ts';
import { articleLikelihood } from './links.ts';

const CHARS = { title: 200, summary: 160 };
const AD_LABEL =
  /^(?:ad|advertisement|sponsored|promoted|paid (?:post|content)|partner content|anzeige|publicité|publicidad|quảng cáo|реклама)$|^sponsored by/i;

const isAdvertisement = ({ parts: [leader], cells }: PageRecord): boolean =>
  noiseKind(leader) === 'ads' ||
  leader.querySelector('a[rel~=sponsored]') !== null ||
  cells.some(({ text }) => AD_LABEL.test(text));

function itemOf(record: PageRecord, roles: Roles): MapItem | undefined {
  const textOf = (role: keyof Roles): string | undefined => roles[role] && cellsAt(record, roles[role].place)[0]?.text;
  const title = textOf('title');
  if (!title) return undefined;
  const url = textOf('url') ?? (roles.url && record.cells.find(({ kind }) => kind === 'link')?.text);
  const summary = textOf('summary');
  const signs = { hasSummary: Boolean(summary), hasDate: Boolean(textOf('date')), hasPrice: Boolean(textOf('price')) };
  return {
    title: clip(title, CHARS.title),
    url,
    image: textOf('image'),
    summary: summary && clip(summary, CHARS.summary),
    article: articleLikelihood({ title, url, ...signs, isAdvertisement: isAdvertisement(record) }),
  };
}

/** The records of a list as teasers. */
export function itemsOf({ records }: RecordSet, locale: Locale): MapItem[] {
  const roles = rolesOf(columnsOf(records), locale);
  // A record that is laid out unlike the rest, as a lead story is, has columns of its own.
  return records.flatMap(
    (record) => itemOf(record, roles) ?? itemOf(record, rolesOf(columnsOf([record]), locale)) ?? [],
  );
}
