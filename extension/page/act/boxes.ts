import type { Box, PageCalls } from '../../../shared/protocol/page-calls.ts';
import { overlap, plainBox, viewportBox } from '../geometry.ts';
import { standIn } from '../observe/sight.ts';
import { resolve } from '../resolve.ts';
import { lineage } from '../tree.ts';
import { boxesOf, isShown, isStill, probe } from './aim.ts';

/** Where controls lie, for screenshots. */

export const box: PageCalls['box'] = async ({ ref }) => {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  const face = standIn(target) ?? target;
  if (!isShown(face)) return { obstacle: 'hidden' };
  const before = face.getBoundingClientRect();
  const seen = overlap(before, viewportBox());
  const whole =
    window === parent &&
    seen &&
    seen.width * seen.height >= before.width * before.height - 1 &&
    probe(face, target).point;
  if (!whole) face.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  if (!(await isStill(face, !whole))) return { obstacle: 'unstable' };
  const own = face.getBoundingClientRect();
  const full = plainBox(own.width && own.height ? own : (boxesOf(face)[0] as Box));
  const clips = (element: Element): boolean =>
    !element.matches('html, body') && getComputedStyle(element).overflow !== 'visible';
  const frames = [
    ...lineage(face)
      .slice(1)
      .filter(clips)
      .map((element) => element.getBoundingClientRect()),
    ...(window === parent ? [] : [viewportBox()]),
  ];
  const shown = frames.reduce<Box>((part, frame) => overlap(part, frame) ?? part, full);
  return { ...shown, cut: shown.width * shown.height < full.width * full.height * 0.98 };
};

/** The boxes of those controls that show, for drawing their refs. What is off screen cannot be tested, and is kept. */
export const boxes: PageCalls['boxes'] = ({ refs }) =>
  refs.flatMap((ref) => {
    const target = resolve(ref);
    const face = target && (standIn(target) ?? target);
    const [first] = face ? boxesOf(face) : [];
    if (!target || !face || !first || target.matches('form, iframe, nav, main, section, aside, ul, ol, table'))
      return [];
    return overlap(first, viewportBox()) && !probe(face, target).point ? [] : { ...plainBox(first), ref };
  });
