import type { Wall } from '../page-model.ts';

export interface SharingCalls {
  /** A CAPTCHA that blocks only its own form counts when it is on screen, or with `anywhere`. */
  wall(request: { anywhere: boolean }): Wall | null;
  /** The selected text, or the frame that has the focus. */
  selection(request: null): { text: string; frame?: { key: number; blank: boolean } };
}
