import { LIMITS } from '../../../shared/limits.ts';
import type { Box } from '../../../shared/protocol/page-calls.ts';
import { squeeze } from '../../../shared/text.ts';
import { isTickingText, watch } from '../activity.ts';
import { overlap, viewportBox } from '../geometry.ts';
import { css } from '../style.ts';
import { isElement, parentOf, shadowOf } from '../tree.ts';
import { classify, type Known, NOTABLE } from './classify.ts';
import { describeLeaf, describeRegion, repeatsItsField, standsFor } from './controls.ts';
import { Findings } from './findings.ts';
import { type Around, chosenChildren, edgeOf, endOfPiece, NEVER_SHOWN, TOO_DEEP } from './flow.ts';
import { iconInSentence } from './icons.ts';
import { isLegible } from './legible.ts';
import { generatedText, marked, opening } from './marks.ts';
import { findModal } from './modal.ts';
import { BREAK, CELL, type Piece, SPACE } from './pieces.ts';
import { ariaRole, controlRole, listening } from './roles.ts';
import { endOfRun, holdersOfScreen, textZone, type Zone, zoneOf } from './screen.ts';
import { sightOf, standIn } from './sight.ts';

export interface WalkOptions {
  /** The walk stops once it has found about this much; with `screen`, it goes on for what is there. */
  tokens?: number;
  root?: Element;
  from?: { node: Node; offset: number };
  screen?: Box;
  skipAbove?: boolean;
  /** Also read what a modal shuts off. */
  throughModal?: boolean;
}

export interface Walked {
  pieces: Piece[];
  complete: boolean;
  above: boolean;
  modal: boolean;
}

const NO_SCREEN: Box = { x: 0, y: -1e9, width: 0, height: 0 };
const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
/** After this many siblings in a row off screen, the rest of the run is leapt over. */
const LEAP_AFTER = 20;
/** How far past its limit a walk goes to finish a control that it has entered. */
const OVERRUN_TOKENS = 300;

/** One pass over the drawn tree that gathers visible text and controls in reading order. */
class Walk {
  readonly found = new Findings();
  complete = true;
  above = false;
  readonly #options: WalkOptions;
  readonly #holders: Set<Element>;
  /** While resuming: for each ancestor of the starting node, the child that leads to it. */
  readonly #way = new Map<Element, Node>();
  readonly #tokens: number;
  #openControls = 0;
  /** Those of the open controls that have a role. */
  #openRoles = 0;

  constructor(options: WalkOptions) {
    this.#options = options;
    this.#tokens = options.tokens ?? Number.POSITIVE_INFINITY;
    this.#holders = options.screen ? holdersOfScreen(options.screen) : new Set();
    for (let node: Node | null | undefined = options.from?.node; node; node = parentOf(node)) {
      const parent = parentOf(node);
      if (parent) this.#way.set(parent, node);
    }
  }

  get #spent(): boolean {
    return this.found.tokens >= this.#tokens + (this.#openControls ? OVERRUN_TOKENS : 0);
  }

  /** What lies in a control is part of it, but a clickable row may hold icons that answer for themselves. */
  #isPartOfControl(element: Element, wasPointer: boolean): boolean {
    return wasPointer && this.#openControls > 0 && (this.#openRoles > 0 || !listening.has(element));
  }

  /** Whether something in this zone is left out. */
  #skips(zone: Zone, screen: Box | undefined): boolean {
    if (zone === 'above' && this.#options.skipAbove && !this.#openControls) this.above = true;
    else if (this.#spent && (zone !== 'on' || !screen)) this.complete = false;
    else return false;
    return true;
  }

  /** Gives the zone of an element that was skipped for lying there. */
  element(element: Element, parent: Around): Zone | undefined {
    const tag = element.localName;
    if (NEVER_SHOWN.has(tag)) return undefined;
    const style = getComputedStyle(element);
    const display = css(style, 'display');
    if (display === 'none') return undefined;
    const notable = element.matches(NOTABLE);
    if (notable && !this.#options.throughModal && element.hasAttribute('inert')) return undefined;
    const inline = display === 'inline' || display === 'contents';
    const outermost = tag === 'html' || tag === 'body';
    const overflow = inline || outermost ? 'visible' : css(style, 'overflow');
    const around: Around = {
      element,
      style,
      layer: { element, style, outer: parent.layer, backdrop: undefined, effects: undefined, plain: false },
      depth: parent.depth + 1,
      sight: parent.sight,
      visible: true,
      muted: parent.muted,
      pointer: parent.pointer,
      row: parent.row,
      ticking: parent.ticking,
      screen: parent.screen,
      zone: parent.zone,
      straddles: parent.straddles,
      keepsLines: undefined,
    };

    if (parent.screen && !outermost) {
      const box = this.#place(element, style, around);
      if (box?.height && !this.#holders.has(element) && this.#skips(around.zone, around.screen)) {
        if (!inline) this.found.pieces.push(BREAK);
        return around.zone;
      }
      if (box && around.screen && overflow !== 'visible') around.screen = overlap(box, around.screen) ?? NO_SCREEN;
    }
    if (display !== 'contents') around.sight = sightOf(element, style, overflow, parent.sight);
    if (around.sight === 'gone') return undefined;
    around.visible = css(style, 'visibility') === 'visible';
    around.ticking ||= isTickingText(element);

    const aria = notable ? ariaRole(element) : undefined;
    const edge = edgeOf(tag, aria ?? '', display, parent, around);
    if (edge) this.found.edge(edge === BREAK ? opening(element, tag, style) : edge);
    if (around.depth > LIMITS.pageDepth) this.found.standing(element, TOO_DEEP, around);
    else if (inline || css(style, 'content-visibility') !== 'hidden') {
      const [inControl, resumed] = [this.#isPartOfControl(element, parent.pointer), this.#way.has(element)];
      this.#enter(element, { tag, aria, overflow: outermost ? undefined : overflow, inControl, resumed }, around);
    }
    if (edge && edge !== CELL && tag !== 'br') this.found.edge(edge);
    return undefined;
  }

  #place(element: Element, style: CSSStyleDeclaration, around: Around): DOMRect | undefined {
    const box = element.getBoundingClientRect();
    if (css(style, 'position') === 'fixed') around.screen = this.#options.screen;
    if (!around.screen || (!box.width && !box.height)) return undefined;
    around.zone = zoneOf(box, around.screen);
    around.straddles =
      around.zone === 'on' && (box.top < around.screen.y || box.bottom > around.screen.y + around.screen.height);
    return box;
  }

  #enter(element: Element, known: Known, around: Around): void {
    const { tag, aria = '' } = known;
    const kind = classify(element, known, around);
    if (kind.is === 'content') {
      if (kind.region && around.sight === 'open')
        this.found.region(element, describeRegion(element, kind.region, kind.scrolled), around);
      if (tag === 'img' || tag === 'progress' || tag === 'meter' || aria)
        this.found.standing(element, standsFor(element, tag, aria), around);
    }
    if (kind.is === 'wrapper' || kind.is === 'content') this.#children(element, tag, around);
    else if (kind.is === 'container') this.#container(element, tag, kind.role, kind.weak, around);
    else if (kind.is === 'leaf') this.#leaf(element, kind.role, around);
    else if (kind.is === 'label') this.#label(element as HTMLLabelElement, kind.field, around);
  }

  #leaf(element: Element, role: string, around: Around, node?: Node): void {
    const description = describeLeaf(element, role, element === this.#options.root);
    if (description) this.found.leaf(element, description, around, node);
  }

  #label(label: HTMLLabelElement, field: HTMLElement, around: Around): void {
    const stands = standIn(field) === label;
    if (stands) this.#leaf(field, controlRole(field) ?? 'checkbox', around, label);
    this.#children(label, 'label', { ...around, pointer: true, muted: stands || repeatsItsField(label, field) });
  }

  #container(
    element: Element,
    tag: string,
    role: string,
    weak: 'cursor' | 'listener' | undefined,
    around: Around,
  ): void {
    const start = this.found.pieces.length;
    const opens = weak === 'listener' ? 0 : 1;
    this.#openControls += opens;
    if (!weak) this.#openRoles++;
    around.muted = false;
    this.#children(element, tag, around);
    this.#openControls -= opens;
    if (!weak) this.#openRoles--;
    this.found.enclose(start, element, role, weak, around);
  }

  #text(node: Text, around: Around): void {
    if (!around.visible || around.sight !== 'open' || around.muted) return;
    const { data } = node;
    const blank = !data.trim();
    if (blank && this.found.last?.kind === 'break') return;
    if (around.keepsLines === undefined && data.includes('\n'))
      around.keepsLines = !around.style || css(around.style, 'white-space-collapse') !== 'collapse';
    const { keepsLines = false } = around;
    if (blank && !keepsLines) return void this.found.pieces.push(SPACE);
    if (!blank && around.layer && !isLegible(node, around.layer)) return;
    const { from } = this.#options;
    for (let start = from?.node === node ? from.offset : 0, end = 0; start < data.length; start = end) {
      end = endOfPiece(data, start, keepsLines);
      const zone =
        around.straddles && around.screen && !blank ? textZone(node, start, end, around.screen) : around.zone;
      if (this.#skips(zone, around.screen)) {
        if (zone !== 'above') return;
        continue;
      }
      this.found.text(node, start, marked(squeeze(data.slice(start, end)), around.element, around.style), zone, around);
      if (keepsLines && data[end - 1] === '\n') this.found.pieces.push(BREAK);
    }
  }

  #children(element: Element, tag: string, around: Around): void {
    const resumeAt = this.#way.get(element);
    const first = element.firstChild;
    // Asking Chrome is the dearest question of all, and a span inside a link is not where closed roots are.
    const shadow = this.#openControls && tag === 'span' ? element.shadowRoot : shadowOf(element, tag);
    if (shadow) watch(shadow);
    else if (tag === 'svg' && this.#openControls && !element.querySelector('text')) return;
    if (!first && !shadow && tag !== 'img' && tag !== 'br' && element.hasAttribute('class') && around.visible) {
      const words = generatedText(element) || (this.#openControls ? '' : iconInSentence(element));
      if (words && around.sight === 'open' && !around.muted) this.found.text(element, 0, words, around.zone, around);
    }
    const chosen = chosenChildren(element, tag);
    if (chosen) {
      for (const child of chosen.slice(resumeAt ? Math.max(chosen.indexOf(resumeAt), 0) : 0))
        this.#child(child, around);
      return;
    }
    let run = 0;
    const placed = around.screen !== undefined;
    for (let child: Node | null = resumeAt ?? (shadow ? shadow.firstChild : first); child; child = child.nextSibling) {
      if (!placed && this.#spent) {
        this.complete = false;
        return;
      }
      const skipped = this.#child(child, around);
      if (skipped) run++;
      else if (run && isElement(child)) run = 0;
      if (skipped && run >= LEAP_AFTER && around.screen)
        [child, run] = [endOfRun(child as Element, skipped, around.screen), 0];
    }
  }

  #child(node: Node, around: Around): Zone | undefined {
    const type = node.nodeType;
    if (type === ELEMENT_NODE) return this.element(node as Element, around);
    if (type === TEXT_NODE) this.#text(node as Text, around);
    return undefined;
  }
}

export function walk(options: WalkOptions = {}): Walked {
  const modal = options.root ? undefined : findModal();
  const shuts = modal !== undefined && !options.throughModal;
  const root = options.root ?? (shuts ? modal.dialog : undefined) ?? document.documentElement;
  const sight = shuts && !modal.dialog ? 'shut' : 'open';
  const screen = options.screen && (overlap(options.screen, viewportBox()) ?? NO_SCREEN);
  const run = new Walk({ ...options, screen });
  if (root)
    run.element(root, {
      sight,
      depth: 0,
      visible: true,
      muted: false,
      pointer: false,
      ticking: false,
      screen,
      zone: 'on',
      straddles: true,
    });
  return { pieces: run.found.pieces, complete: run.complete, above: run.above, modal: modal !== undefined };
}
