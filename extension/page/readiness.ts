import type { Readiness } from '../../shared/protocol/page-calls.ts';
import { looksBusy } from '../../shared/text.ts';
import { pulse } from './activity.ts';
import { overlap, viewportBox } from './geometry.ts';
import { walk } from './observe/walk.ts';

/** An app's shell, a header and a spinner, is about this small. */
const SHELL_TOKENS = 150;

const runs = (script: HTMLScriptElement): boolean => !script.type || /script|module/i.test(script.type);

const onScreen = (element: Element): boolean => overlap(element.getBoundingClientRect(), viewportBox()) !== undefined;

function showsNothingYet(): boolean {
  const { pieces, complete } = walk({ tokens: SHELL_TOKENS });
  if (!complete) return false;
  const shown = pieces.filter((piece) => piece.kind === 'control' || (piece.kind === 'text' && piece.text.trim()));
  if (!shown.length) return ![...document.querySelectorAll('img, svg, video, embed')].some(onScreen);
  return shown.some((piece) => piece.kind === 'text' && looksBusy(piece.text.trim()));
}

export function readiness(): Readiness {
  const scripts = [...document.scripts].filter(runs);
  const { changes, quietMs, animating } = pulse();
  const parsed = document.readyState !== 'loading';
  const imageOnItsWay = (image: HTMLImageElement): boolean => !image.complete && onScreen(image);
  return {
    parsed,
    quietMs,
    lively: scripts.some((script) => script.src || script.type === 'module') || (scripts.length > 0 && changes > 0),
    undrawn: parsed && (scripts.length > 0 || changes > 0) && showsNothingYet(),
    painting: animating || document.fonts.status === 'loading' || [...document.images].some(imageOnItsWay),
  };
}
