import { fontOf, seenText } from '../snapshot.ts';
import { measure } from './measure.ts';
import { namingOf } from './naming.ts';

/** A row of a table's body. `banner` is its only cell, if that spans every column. */
interface BodyRow {
  row: Element;
  banner?: Element;
}

const lookOf = ({ row, banner }: BodyRow): string =>
  `${namingOf(row).replace(/ ?\b(?:odd|even)\b/g, '')}/${banner?.localName}/${banner && namingOf(banner)}`;

function looksLikeHeading(row: Element, banner: Element): boolean {
  const stressed = banner.querySelector('b, strong, h2, h3, h4, h5, h6');
  return (
    banner.matches('th, [role=rowheader], [role=columnheader]') ||
    (fontOf(banner)?.weight ?? 0) >= 600 ||
    (stressed !== null && measure(stressed).chars === measure(banner).chars) ||
    /\b(?:group|section|category|heading|header|subhead\w*|divider)\b/.test(`${namingOf(row)} ${namingOf(banner)}`)
  );
}

/**
 * The full-width rows that say more of the record above them. The others head the records below: they look like
 * headings, or like the one that opens the body. One at the very end that is like no other is a footer or a pager.
 */
export function detailRows(rows: BodyRow[]): Set<Element> {
  const banners = rows.flatMap((each, at) =>
    each.banner && seenText(each.banner) ? [{ ...each, banner: each.banner, at, look: lookOf(each) }] : [],
  );
  const openers = new Set(banners.filter(({ at }) => at === 0).map(({ look }) => look));
  const details = banners.filter(
    ({ row, banner, at, look }) =>
      at > 0 && !rows[at - 1]?.banner && !openers.has(look) && !looksLikeHeading(row, banner),
  );
  const inner = new Set(details.filter(({ at }) => at < rows.length - 1).map(({ look }) => look));
  return new Set(details.filter(({ look }) => inner.has(look)).map(({ row }) => row));
}
