import type { SharingCalls } from '../../../shared/protocol/sharing-calls.ts';
import { slotOf } from '../frames.ts';
import { isSecret } from '../observe/secrets.ts';
import { focusedElement } from '../tree.ts';
import { wall } from './wall.ts';

const selection: SharingCalls['selection'] = () => {
  const focused = focusedElement();
  if (focused instanceof HTMLIFrameElement) return { text: '', frame: slotOf(focused) };
  return { text: focused && isSecret(focused) ? '' : String(getSelection() ?? '') };
};

export const SHARING_CALLS: SharingCalls = { wall, selection };
