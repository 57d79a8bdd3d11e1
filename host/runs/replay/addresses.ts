/** An address as checks see it: its origin, then the segments of its path and of a route in its fragment. */
export function segmentsOf(url: string): string[] {
  if (!URL.canParse(url)) return [url];
  const { origin, pathname, hash } = new URL(url);
  const route = /^#[!/]/.test(hash) ? `/#/${hash.replace(/^#!?|\?.*/g, '')}` : '';
  return [origin, ...`${pathname}${route}`.split('/').filter(Boolean)];
}

export function fitsAddress(pattern: string, url: string): boolean {
  const [wanted, given] = [segmentsOf(pattern), segmentsOf(url)];
  return wanted.length === given.length && wanted.every((segment, at) => segment === '*' || segment === given[at]);
}
