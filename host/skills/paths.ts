/** A skill's `path` is the first two segments of its pages' paths, with `*` for one that varies. */

const SEGMENTS = 2;
/** A number, a hash or a slug of several words names one page. */
const NAMES_ONE_PAGE = /\d{3}|^\d+$|[\da-f]{8}|(?:[-_][^-_]+){3}/i;

const segmentsOf = (path: string): string[] => path.split('/').filter(Boolean).slice(0, SEGMENTS);
const join = (segments: string[]): string => `/${segments.join('/')}`;

export const patternFor = (path: string): string =>
  join(segmentsOf(path).map((segment) => (NAMES_ONE_PAGE.test(segment) ? '*' : segment)));

export function fits(pattern: string, path: string): boolean {
  const [wanted, given] = [segmentsOf(pattern), segmentsOf(path)];
  return wanted.length === given.length && wanted.every((segment, at) => segment === '*' || segment === given[at]);
}

/** The pattern that also fits a path of the same depth. */
export function widen(pattern: string, path: string): string {
  const [own, given] = [segmentsOf(pattern), segmentsOf(path)];
  return own.length === given.length
    ? join(own.map((segment, at) => (segment === given[at] ? segment : '*')))
    : pattern;
}
