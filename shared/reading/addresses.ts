const LONGEST_ADDRESS = 2_000;
const LINK_SCHEME = /^(?:https?|mailto|tel|sms|ftp):$/;
const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy'];

/** An absolute address that is safe to pass on: no script, no inline data, no credentials. */
export function absolute(address: string | null | undefined, base: string): string | undefined {
  if (typeof address !== 'string' || !URL.canParse(address, base)) return undefined;
  const url = new URL(address, base);
  url.username = url.password = '';
  return LINK_SCHEME.test(url.protocol) && url.href.length <= LONGEST_ADDRESS ? url.href : undefined;
}

function largestOf(srcset: string | null | undefined): string | undefined {
  const candidates = [...(srcset ?? '').matchAll(/([^\s,]\S*[^\s,])(?:\s+([\d.]+)[wx])?/g)];
  return candidates.sort((a, b) => Number(b[2] ?? 1) - Number(a[2] ?? 1))[0]?.[1];
}

/** Until a lazy image is scrolled to, its `src` is a placeholder and the real address waits in another attribute. */
export function imageAddress(image: Element, base: string): string | undefined {
  const source = image.closest('picture')?.querySelector('source');
  const candidates = [
    ...LAZY_SOURCES.map((name) => image.getAttribute(name)),
    largestOf(image.getAttribute('data-srcset')),
    image.getAttribute('src'),
    largestOf(image.getAttribute('srcset')),
    largestOf(source?.getAttribute('data-srcset') ?? source?.getAttribute('srcset')),
  ];
  return candidates.map((address) => address && absolute(address, base)).find(Boolean) ?? undefined;
}
