import { fail, toFailure } from '../../shared/failure.ts';
import { PAGE_GLOBAL, type PageCalls, type PageMessage, type PageOutcome } from '../../shared/protocol/page-calls.ts';
import { box, boxes } from './act/boxes.ts';
import { copy, paste } from './act/clipboard.ts';
import { edited, field, focus, focused, hasUnsentInput, setValue, standing } from './act/fields.ts';
import { addressOf, dropFiles, giveFiles, upload } from './act/files.ts';
import { aimAndArm, landing } from './act/landing.ts';
import { choose, findOption } from './act/options.ts';
import { scroll, scrollsWithin } from './act/scroll.ts';
import { begin, end, pulse, watch } from './activity.ts';
import { CONSENT_CALLS } from './consent/calls.ts';
import { FALLBACK_CALLS } from './fallback/calls.ts';
import { frameIndex, greetFrame, indexFrames, liftPoint, listenForGreeting, slotOf } from './frames.ts';
import { allowLeaving } from './leaving.ts';
import { listening } from './observe/roles.ts';
import { find, findText } from './observe/search.ts';
import { isSecret } from './observe/secrets.ts';
import { view } from './observe/view.ts';
import { walk } from './observe/walk.ts';
import { readiness } from './readiness.ts';
import { forgetRefs, openRefBlock, refOf } from './refs.ts';
import { mustResolve } from './resolve.ts';
import { SECRET_CALLS } from './secrets/calls.ts';
import { isSwapped, sealOf } from './secrets/seal.ts';
import { TARGET_CALLS } from './selectors/calls.ts';
import { SHARING_CALLS } from './sharing/calls.ts';
import { refuseCaptcha } from './sharing/captchas.ts';

const CALLS: Omit<PageCalls, 'read'> = {
  walk: view,
  find,
  findText,
  aim: aimAndArm,
  edited,
  landing,
  box,
  field,
  standing,
  focus,
  focused,
  setValue,
  choose,
  findOption,
  scroll,
  scrollsWithin,
  boxes,
  upload,
  dropFiles,
  addressOf,
  paste,
  copy,
  begin,
  pulse,
  end,
  readiness,
  hasUnsentInput,
  allowLeaving,
  indexFrames,
  frameIndex,
  greetFrame,
  liftPoint,
  ...TARGET_CALLS,
  ...SHARING_CALLS,
  ...CONSENT_CALLS,
  ...SECRET_CALLS,
  ...FALLBACK_CALLS,
};

/** The parts of the core that hold state. The reader is a separate bundle, so it must use these and not import its own. */
export interface PageCore {
  calls: Partial<PageCalls>;
  listening: WeakSet<Element>;
  walk: typeof walk;
  refOf: typeof refOf;
  mustResolve: typeof mustResolve;
  isSecret: typeof isSecret;
  sealOf: typeof sealOf;
  isSwapped: typeof isSwapped;
  giveFiles: typeof giveFiles;
  slotOf: typeof slotOf;
  /** An error from another bundle's copy of the class would lose its code. */
  fail: typeof fail;
}

async function answer({ calls }: PageCore, { call, argument, refs }: PageMessage): Promise<PageOutcome> {
  const run = calls[call] as ((argument: unknown) => unknown) | undefined;
  if (!run) return { usedRefs: 0, needsReader: true };
  const block = openRefBlock(refs.first, refs.count);
  try {
    refuseCaptcha(call, argument);
    const result = await run(argument);
    return { usedRefs: block.used, result };
  } catch (error) {
    return { usedRefs: block.used, error: toFailure(error) };
  }
}

/** Starts answering the service worker. A second injection into one document does nothing. */
export function installCore(): void {
  if (Object.hasOwn(globalThis, PAGE_GLOBAL)) return;
  const core: PageCore = {
    calls: CALLS,
    listening,
    walk,
    refOf,
    mustResolve,
    isSecret,
    sealOf,
    isSwapped,
    giveFiles,
    slotOf,
    fail,
  };
  Object.defineProperty(globalThis, PAGE_GLOBAL, { value: core });
  // The parser's own insertions are no activity, and watching them would slow it.
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', () => watch(document));
  else watch(document);
  listenForGreeting();
  // A page that comes back from the back-forward cache has been navigated to, so its old refs are void.
  addEventListener('pageshow', (event) => event.persisted && forgetRefs());
  chrome.runtime.onConnect.addListener((port) => {
    port.onMessage.addListener(
      async ({ id, message, expires }: { id: number; message: PageMessage; expires?: number }) => {
        if (expires && Date.now() > expires) return port.postMessage({ id });
        const url = location.protocol.startsWith('http') ? location.href : origin;
        port.postMessage({ id, answer: { ...(await answer(core, message)), url } });
      },
    );
  });
}
