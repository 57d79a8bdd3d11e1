import { fail, hasCode, toFailure } from '../../../shared/failure.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import { isPicker, lookAt } from '../view.ts';
import { describeMove } from './describe.ts';
import { stateOf } from './memory.ts';
import { click, isEdit, type Move } from './move.ts';
import { perform } from './perform.ts';
import type { Scene } from './turn.ts';

/** A menu may open only under the pointer. */
async function orHover(move: Move, receipt: Receipt, { run }: Scene): Promise<Receipt> {
  const mayBeMenu =
    move.action === 'click' &&
    /^(?:button|menuitem|clickable|link)$/.test(move.widget?.role ?? '') &&
    move.serves.every(({ kind }) => kind !== 'deed');
  const hovered =
    receipt.outcome === 'no_effect' && mayBeMenu ? await perform(run, { ...move, action: 'hover' }) : undefined;
  return hovered && !(hovered instanceof Error) && hovered.outcome === 'changed' ? hovered : receipt;
}

/** Closes the notice that lies over the page, by declining it if that is offered. */
async function uncover({ run, memory, view }: Scene): Promise<boolean> {
  const widget =
    view.widgets.find(({ purpose }) => purpose === 'dismiss') ??
    view.widgets.find(({ purpose }) => purpose === 'accept');
  const move = widget && click(widget);
  if (!move || !memory.isUntried(move, view)) return false;
  memory.begin(move, view);
  return !((await perform(run, move)) instanceof Error);
}

/** A press that timed out may have happened, so it is not made again. The page says whether it did. */
async function afterTimeout(move: Move, { run, view }: Scene): Promise<Receipt> {
  const after = await lookAt(run, '');
  if (stateOf(after) === stateOf(view))
    fail(
      'not_reached',
      'An action timed out, and the page does not show whether it happened.',
      'Look at the page before you run the goal again.',
      describeMove(move),
    );
  return { ...after, notes: [], outcome: after.url === view.url ? 'changed' : 'navigated', steps: [] };
}

/** Makes a move, and gets round what is in its way. Nothing if it did not happen. `retried` holds the moves that had their second try. */
export async function attempt(move: Move, scene: Scene, retried: Set<string>): Promise<Receipt | undefined> {
  const { run, memory, view } = scene;
  const receipt = await perform(run, move);
  if (!(receipt instanceof Error)) return orHover(move, receipt, scene);
  if (move.widget && isPicker(move.widget) && move.action === 'fill' && hasCode(receipt, 'wrong_kind'))
    return attempt({ ...move, action: 'select' }, scene, retried);
  if (hasCode(receipt, 'covered') && (await uncover(scene))) return attempt(move, scene, retried);
  const mayHaveActed = hasCode(receipt, 'timeout', 'disconnected');
  if (mayHaveActed && !isEdit(move) && (move.serves.length || move.commits || move.agrees))
    return afterTimeout(move, scene);
  if ((mayHaveActed || hasCode(receipt, 'stale_ref')) && !retried.has(describeMove(move))) {
    retried.add(describeMove(move));
    memory.forget(move, view);
  } else if (
    move.commits ||
    move.agrees ||
    (move.serves.length && hasCode(receipt, 'site_denied', 'no_file', 'forbidden_path', 'needs_help', 'rejected'))
  ) {
    throw receipt;
  }
  await run.emit({ type: 'note', text: toFailure(receipt).message });
  return undefined;
}
