import { fail } from '../../../shared/failure.ts';
import { isObstacle } from '../../../shared/protocol/page-calls.ts';
import { noteRead } from '../consent/flows.ts';
import { frameAddress } from '../consent/frame-address.ts';
import { callPage } from '../page-calls.ts';
import { maskFor } from '../secrets/conceal.ts';
import type { Lease } from '../tabs/lease.ts';
import { command } from '../work.ts';
import type { Action } from './action.ts';
import { clickHandle } from './clicking.ts';
import { readField, takeFocus } from './filling.ts';
import { focusedHandle, withTarget } from './targets.ts';
import { sendKeys } from './typing.ts';

/** Each session has a clipboard of its own, and the user's is never read or written. */
const clipboards = new WeakMap<Lease, string>();

export const copy: Action = async ({ work, timeouts }, { target }) => {
  const take = async (frameId: number, ref?: number) => ({
    frameId,
    text: maskFor(work.tab).apply(await callPage(work, frameId, 'copy', { ref })),
  });
  const { frameId, text } = target
    ? await withTarget(work, target, timeouts.action, (handle) => take(handle.frameId, handle.ref))
    : await take((await focusedHandle(work))?.frameId ?? 0);
  if (!text)
    fail('not_found', 'There is no text to copy there.', 'Give a target that shows text, or select some first.');
  await noteRead(work.lease, [await frameAddress(work, frameId)], () => text);
  clipboards.set(work.lease, text);
  return { outcome: 'no_effect', notes: [`copied ${text.length} characters for paste`], copied: text };
};

export const paste: Action = async (context, { target, value }) => {
  const { work, timeouts } = context;
  const text =
    value ??
    clipboards.get(work.lease) ??
    fail('invalid_argument', 'Nothing has been copied.', 'Give a value, or copy first.');
  // A grid learns which cell is meant from a click, not from the focus.
  if (target) {
    await withTarget<object>(work, target, timeouts.action, async (handle, tries) => {
      const state = await callPage(work, handle.frameId, 'field', { ref: handle.ref });
      if (isObstacle(state)) return state;
      return state.kind === 'text' ? takeFocus(context, handle, tries, 'end') : clickHandle(context, handle, tries);
    });
  }
  return sendKeys(context, undefined, { text, writes: true }, async () => {
    const holder = await focusedHandle(work);
    const { handled } = await callPage(work, holder?.frameId ?? 0, 'paste', { text });
    if (!handled && holder && (await readField(work, holder))?.kind === 'text')
      await command(work, 'Input.insertText', { text });
  });
};
