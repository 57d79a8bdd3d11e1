import { pointIn } from '../geometry.ts';
import { isSetOff } from './behind.ts';
import { type Colour, colourOf, showsOn } from './colours.ts';
import { backdropOf, FAINTEST, type Layer, outerOf, strengthOf } from './layers.ts';

/** Whether a person could read a text. Nearly all pass on three styles; only the rest are measured. */

const SMALLEST_PX = 5;
/** Texts this long could hold an instruction, and are few enough to be asked about transforms and filters too. */
const SENTENCE_CHARS = 20;

function boxOf(text: Text): DOMRect {
  const range = new Range();
  range.selectNodeContents(text);
  return range.getClientRects()[0] ?? range.getBoundingClientRect();
}

function scaleOf(element: Element): number {
  const { offsetWidth, offsetHeight } = element as HTMLElement;
  if (!offsetWidth || !offsetHeight) return 1;
  const { width, height } = element.getBoundingClientRect();
  // Turned on its side, an element's width is its height.
  return Math.sqrt((width * height) / (offsetWidth * offsetHeight));
}

function isTiny(text: Text, { element, style }: Layer, long: boolean): boolean {
  const size = Number.parseFloat(style.fontSize);
  // A drawing's units may be far larger than pixels.
  if (size < SMALLEST_PX) return boxOf(text).height < SMALLEST_PX * 1.2;
  return long && size * scaleOf(element) < SMALLEST_PX;
}

/** Letters with no colour of their own may have a shadow, an outline, or a background that is cut to their shape. */
function isDecorated(layer: Layer): boolean {
  const { textShadow, webkitTextStrokeWidth, webkitTextStrokeColor } = layer.style;
  const edges = [
    ...(textShadow.match(/\w+\([^)]*\)/g) ?? []),
    ...(webkitTextStrokeWidth === '0px' ? [] : [webkitTextStrokeColor]),
  ];
  if (edges.some((edge) => showsOn(colourOf(edge), backdropOf(layer)))) return true;
  for (let each: Layer | undefined = layer; each; each = outerOf(each))
    if (each.style.backgroundClip.includes('text')) return true;
  return false;
}

/** Undefined for a drawing's text that is outlined or filled with a pattern. */
function inkOf({ element, style }: Layer): Colour | undefined {
  if (!(element instanceof SVGElement)) return colourOf(style.webkitTextFillColor);
  if (style.stroke !== 'none' || style.fill.startsWith('url')) return undefined;
  return colourOf(style.fill === 'none' ? 'rgba(0, 0, 0, 0)' : style.fill);
}

export function isLegible(text: Text, layer: Layer): boolean {
  const long = text.length >= SENTENCE_CHARS;
  if (isTiny(text, layer, long) || Number.parseFloat(layer.style.textIndent) < -900) return false;
  if (long && strengthOf(layer) <= FAINTEST) return false;
  const ink = inkOf(layer);
  if (!ink || showsOn(ink, backdropOf(layer)) || isDecorated(layer)) return true;
  return ink[3] > FAINTEST && isSetOff(layer, pointIn(boxOf(text)), ink);
}
