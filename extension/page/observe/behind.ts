import type { Point } from '../../../shared/protocol/page-calls.ts';
import { shadowOf } from '../tree.ts';
import { blend, type Colour, canvasColour, colourOf, showsOn } from './colours.ts';
import { type Layer, layerOf, outerOf, remembered } from './layers.ts';

/** The closer look at text that has its holders' background colour: a picture or a panel may lie between. */

const PICTURES = /^(?:img|video|canvas|iframe|object|embed|image|rect|circle|ellipse|path|polygon|use)$/;
/** A picture stands near one end of its siblings, not amid a long list. */
const END_SIBLINGS = 40;

const boxOf = remembered((element) => element.getBoundingClientRect());

const childrenAtEnds = remembered((element) => {
  const { children } = shadowOf(element) ?? element;
  const skipped = Math.max(children.length - 2 * END_SIBLINGS, 0);
  const pick = (_: unknown, index: number): Element =>
    children[index < END_SIBLINGS ? index : index + skipped] as Element;
  return Array.from({ length: children.length - skipped }, pick);
});

const hasPicture = (style: CSSStyleDeclaration): boolean =>
  style.backgroundImage !== 'none' ||
  style.borderImageSource !== 'none' ||
  style.backdropFilter !== 'none' ||
  style.boxShadow.includes('inset');

/** What an element paints besides its background colour: a picture, or the colours of its pseudo-elements. */
const extrasOf = remembered((element): 'picture' | Colour[] => {
  const parts = ['::before', '::after']
    .map((part) => getComputedStyle(element, part))
    .filter(({ content, position }) => content !== 'none' && position !== 'static');
  const pictured = PICTURES.test(element.localName) || [layerOf(element).style, ...parts].some(hasPicture);
  return pictured ? 'picture' : parts.map(({ backgroundColor }) => colourOf(backgroundColor));
});

const lies = ({ x, y }: Point, box: DOMRect): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

const setsOff = (ink: Colour, paint: Colour): boolean => showsOn(paint, ink);

function extrasSetOff(element: Element, ink: Colour): boolean {
  const extras = extrasOf(element);
  return extras === 'picture' || extras.some((paint) => setsOff(ink, paint));
}

function paintsAt(element: Element, point: Point, ink: Colour): boolean {
  const box = boxOf(element);
  const covers = lies(point, box);
  // A holder of positioned things has no size of its own.
  if (!covers && box.width && box.height) return false;
  const { style } = layerOf(element);
  if (style.display === 'none') return false;
  if (covers && (setsOff(ink, colourOf(style.backgroundColor)) || extrasSetOff(element, ink))) return true;
  return childrenAtEnds(element).some((child) => paintsAt(child, point, ink));
}

/** Whether something at this point, inside or among the text's holders, could make this colour readable. */
export function isSetOff(start: Layer, point: Point, ink: Colour): boolean {
  let [inner, root]: [Element | undefined, Element] = [undefined, start.element];
  const tints: Colour[] = [];
  const showsOver = (base: Colour): boolean =>
    showsOn(
      ink,
      tints.reduceRight((under, tint) => blend(tint, under), base),
    );
  for (let layer: Layer | undefined = start; layer; layer = outerOf(layer)) {
    const { element, style } = layer;
    const others = childrenAtEnds(element).filter((child) => child !== inner);
    if (style.mixBlendMode !== 'normal' || others.some((child) => paintsAt(child, point, ink))) return true;
    inner = root = element;
    const isBehind =
      /^(?:html|body)$/.test(element.localName) || style.overflow !== 'visible' || lies(point, boxOf(element));
    if (!isBehind) continue;
    const own = colourOf(style.backgroundColor);
    if (element.localName !== 'iframe' && extrasSetOff(element, ink)) return true;
    if (own[3] === 1) return showsOver(own);
    tints.push(own);
  }
  const view = root.ownerDocument.defaultView;
  if (!view || view === top) return showsOver(canvasColour(root));
  // A frame lets its parent show through, and one of another origin cannot tell what that is.
  const frame = view.frameElement;
  if (!frame || tints.some((tint) => setsOff(ink, tint))) return true;
  const { x, y, width, height } = boxOf(frame);
  return isSetOff(layerOf(frame), { x: x + width / 2, y: y + height / 2 }, ink);
}
