import type { Failure } from '../failure.ts';
import { PROTOCOL, VERSION } from '../identity.ts';
import type { BrowserIdentity, Hello } from './messages.ts';

export const ownHello = (identity?: BrowserIdentity): Hello => ({
  type: 'hello',
  protocol: PROTOCOL,
  version: VERSION,
  identity,
});

/** Releases may differ as long as they speak one protocol. */
export function mismatch(theirs: Hello, they: string): Failure | undefined {
  if (theirs.protocol === PROTOCOL) return undefined;
  return {
    code: 'version_mismatch',
    message: `The ${they} is version ${theirs.version} (protocol ${theirs.protocol}); this side is ${VERSION} (protocol ${PROTOCOL}).`,
    next: 'Run `tabsight setup` with the newer version, reload Tabsight at chrome://extensions, and restart the client.',
  };
}
