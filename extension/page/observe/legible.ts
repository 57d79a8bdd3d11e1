import { pointIn } from '../geometry.ts';
import { css } from '../style.ts';
import { isSetOff } from './behind.ts';
import { type Colour, colourOf, showsOn } from './colours.ts';
import { backdropOf, effectsOf, FAINTEST, type Layer, outerOf } from './layers.ts';

/** Whether a person could read a text. Nearly all pass on a few styles; only the rest are measured. */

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

function isFadedOrShrunk(layer: Layer): boolean {
  const { strength, transformed } = effectsOf(layer);
  if (strength <= FAINTEST) return true;
  const scale = (transformed ? scaleOf(layer.element) : 1) * (layer.element.currentCSSZoom ?? 1);
  return scale < 1 && Number.parseFloat(layer.style.fontSize) * scale < SMALLEST_PX;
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
  if (!(element instanceof SVGElement)) return colourOf(css(style, '-webkit-text-fill-color'));
  if (style.stroke !== 'none' || style.fill.startsWith('url')) return undefined;
  return colourOf(style.fill === 'none' ? 'rgba(0, 0, 0, 0)' : style.fill);
}

export function isLegible(text: Text, layer: Layer): boolean {
  if (text.length >= SENTENCE_CHARS && isFadedOrShrunk(layer)) return false;
  if (layer.plain) return true;
  if (Number.parseFloat(css(layer.style, 'text-indent')) < -900) return false;
  // A drawing's units may be far larger than pixels.
  if (Number.parseFloat(css(layer.style, 'font-size')) < SMALLEST_PX && boxOf(text).height < SMALLEST_PX * 1.2)
    return false;
  const ink = inkOf(layer);
  layer.plain = !ink || showsOn(ink, backdropOf(layer)) || isDecorated(layer);
  return !ink || layer.plain || (ink[3] > FAINTEST && isSetOff(layer, pointIn(boxOf(text)), ink));
}
