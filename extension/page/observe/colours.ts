/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = readonly [number, number, number, number];

/** Colours that differ by no more than this in every channel look alike: #f0f0f0 on white. */
const ALIKE = 15;
const KEPT_COLOURS = 1_000;

const parsed = new Map<string, Colour>();
let pixel: OffscreenCanvasRenderingContext2D | null | undefined;

/** Computed styles keep `oklch()` and its kin as written, and only drawing one converts it. */
function drawn(css: string): number[] {
  pixel ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!pixel) return [];
  pixel.reset();
  pixel.fillStyle = css;
  pixel.fillRect(0, 0, 1, 1);
  return [...pixel.getImageData(0, 0, 1, 1).data].map((value, index) => (index === 3 ? value / 255 : value));
}

export function colourOf(css: string): Colour {
  const known = parsed.get(css);
  if (known) return known;
  const [red = 0, green = 0, blue = 0, alpha = 1] = css.startsWith('rgb')
    ? (css.match(/[\d.]+/g) ?? []).map(Number)
    : drawn(css);
  if (parsed.size > KEPT_COLOURS) parsed.clear();
  const colour: Colour = [red, green, blue, alpha];
  parsed.set(css, colour);
  return colour;
}

/** `top` laid over an opaque colour. */
export function blend(top: Colour, under: Colour): Colour {
  const mix = (channel: 0 | 1 | 2): number => under[channel] + (top[channel] - under[channel]) * top[3];
  return top[3] === 0 ? under : [mix(0), mix(1), mix(2), 1];
}

export const showsOn = (ink: Colour, under: Colour): boolean =>
  Math.max(Math.abs(ink[0] - under[0]), Math.abs(ink[1] - under[1]), Math.abs(ink[2] - under[2])) * ink[3] > ALIKE;

/** What Chrome paints behind a document that paints nothing. */
export function canvasColour(root: Element): Colour {
  const styled = getComputedStyle(root).colorScheme;
  const meta = root.ownerDocument.head?.querySelector('meta[name=color-scheme]');
  const schemes = styled === 'normal' ? (meta?.getAttribute('content') ?? '') : styled;
  const dark =
    schemes.includes('dark') && (!schemes.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  return dark ? [18, 18, 18, 1] : [255, 255, 255, 1];
}
