import { css } from '../style.ts';
import { parentOf } from '../tree.ts';
import { blend, type Colour, canvasColour, colourOf } from './colours.ts';

/** An element as one of the layers that a text is drawn on. What is learned of it serves all the texts inside. */
export interface Layer {
  element: Element;
  style: CSSStyleDeclaration;
  /** Unknown at the root of a walk, until it is needed. */
  outer?: Layer;
  backdrop?: Colour;
  effects?: Effects;
  /** Its size and colour are known to be readable. */
  plain?: boolean;
}

/** What an element and all that holds it do to its drawing. */
interface Effects {
  /** How much of a colour is left after every opacity. */
  strength: number;
  transformed: boolean;
}

/** At this opacity or less, nothing can be read. */
export const FAINTEST = 0.06;

/** Remembers answers until the script next yields, after which the page may have changed. */
export function remembered<Answer>(ask: (element: Element) => Answer): (element: Element) => Answer {
  const answers = new Map<Element, Answer>();
  return (element) => {
    if (!answers.size) queueMicrotask(() => answers.clear());
    if (!answers.has(element)) answers.set(element, ask(element));
    return answers.get(element) as Answer;
  };
}

export const layerOf = remembered((element): Layer => ({ element, style: getComputedStyle(element) }));

export function outerOf(layer: Layer): Layer | undefined {
  const parent = layer.outer ? null : parentOf(layer.element);
  if (parent) layer.outer = layerOf(parent);
  return layer.outer;
}

/** The colour behind an element's text, going by the background colours of all that holds it. */
export function backdropOf(layer: Layer): Colour {
  if (layer.backdrop) return layer.backdrop;
  const own = colourOf(css(layer.style, 'background-color'));
  const outer = own[3] < 1 && outerOf(layer);
  layer.backdrop = own[3] === 1 ? own : blend(own, outer ? backdropOf(outer) : canvasColour(layer.element));
  return layer.backdrop;
}

const UNCHANGED: Effects = { strength: 1, transformed: false };

export function effectsOf(layer: Layer): Effects {
  if (layer.effects) return layer.effects;
  const outer = outerOf(layer);
  const around = outer ? effectsOf(outer) : UNCHANGED;
  const { style } = layer;
  const [opacity, filter, transform] = [css(style, 'opacity'), css(style, 'filter'), css(style, 'transform')];
  layer.effects = around;
  if (opacity === '1' && filter === 'none' && transform === 'none') return around;
  // A walk enters a transparent element only if it is about to fade in.
  const own = Number(opacity) > FAINTEST ? Number(opacity) : 1;
  const filtered = Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
  layer.effects = {
    strength: around.strength * own * filtered,
    transformed: around.transformed || transform !== 'none',
  };
  return layer.effects;
}
