import { RECORDER_GLOBAL, type RecorderCalls } from '../../../shared/protocol/demonstration-calls.ts';
import { stopWatching } from '../activity.ts';
import { focusedElement, queryDeep } from '../tree.ts';
import { hearDialogs } from './dialogs.ts';
import { hearFields } from './fields.ts';
import { hearKeyboard } from './keyboard.ts';
import { listener } from './listen.ts';
import { hearPointer } from './pointer.ts';
import { allHeard, report } from './reports.ts';
import { forgetSecrets } from './secrets.ts';
import { Tape } from './tape.ts';
import { targetOf } from './targets.ts';

/** A frame inside a shadow root has no index, but it is the one that the user is at. */
function frameAt(index: number): Element | undefined {
  const frames = queryDeep('iframe, frame') as HTMLIFrameElement[];
  if (index >= 0) return frames.find((frame) => frame.contentWindow === window[index]);
  const unindexed = frames.filter((frame) => frame.getRootNode() !== document);
  if (unindexed.length === 1) return unindexed[0];
  return unindexed.find((frame) => frame === focusedElement()) ?? unindexed.find((frame) => frame.matches(':hover'));
}

function listenTo(tape: Tape, channel: string, signal: AbortSignal): void {
  const listen = listener(signal);
  // The frames round this one are planned as the user comes, since their click may remove it.
  if (window !== top) {
    listen('pointerover', (event) => event.relatedTarget || report());
    listen('focus', (event) => event.target === window && report());
  }
  hearPointer(listen, tape);
  hearKeyboard(listen, tape);
  hearFields(listen, tape, signal);
  hearDialogs(channel, tape, signal);
  // A page that waited in the back-forward cache may have outlived the demonstration, which the worker then says.
  listen('pageshow', (event) => event.persisted && report());
}

/** Offers the recorder's calls to the worker. A second injection into one document does nothing. */
export function installRecorder(): void {
  if (Object.hasOwn(globalThis, RECORDER_GLOBAL)) return;
  let tape: Tape | undefined;
  let listening = new AbortController();
  let armed: { root: Element | null; channel: string } | undefined;
  const calls: RecorderCalls = {
    start({ channel, fresh }) {
      // `document.open` takes every listener away with the root.
      if (armed?.channel !== channel || armed.root !== document.documentElement) {
        listening.abort();
        tape ??= new Tape();
        [listening, armed] = [new AbortController(), { root: document.documentElement, channel }];
        listenTo(tape, channel, listening.signal);
      }
      tape?.survey();
      if (fresh) tape?.aftermath.arrive();
      return null;
    },
    expect() {
      tape?.aftermath.expect();
      return null;
    },
    planFrame({ index }) {
      tape?.aftermath.remember();
      const frame = frameAt(index);
      return frame ? targetOf(frame).plan.selectors : [];
    },
    async flush() {
      tape?.close();
      await allHeard();
      return null;
    },
    stop() {
      listening.abort();
      tape?.stop();
      stopWatching();
      forgetSecrets();
      Reflect.deleteProperty(globalThis, RECORDER_GLOBAL);
      return null;
    },
  };
  Reflect.set(globalThis, RECORDER_GLOBAL, calls);
}
