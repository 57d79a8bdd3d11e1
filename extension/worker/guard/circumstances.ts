import type { Grants } from '../../../shared/protocol/launched-link.ts';

/** Undefined in the user's browser, where questions can be asked. Only Playwright's link sets it. */
let grants: Grants | undefined;

export function runUnattended(given: Grants): void {
  grants = given;
}

export const unattended = (): Grants | undefined => grants;
