import type { Failure } from '../failure.ts';
import type { MappedControl, PageContent } from '../page-model.ts';
import type { Target } from '../targets/parse-target.ts';
import type { Direction } from '../tools/step.ts';
import type { ConsentCalls } from './consent-calls.ts';
import type { FallbackCalls } from './fallback-calls.ts';
import type { Params, Upload } from './methods.ts';
import type { Obstacle } from './obstacle.ts';
import type { SecretCalls } from './secret-calls.ts';
import type { SharingCalls } from './sharing-calls.ts';
import type { TargetCalls } from './target-calls.ts';

/** The contract between the service worker and the script in each frame. The page reports facts; the worker decides. */

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** An `<iframe>` as the frame that holds it knows it. */
export interface FrameSlot {
  key: number;
  /** It may hold a document with no address of its own. */
  blank: boolean;
  /** The part of the frame's own viewport that is on screen. */
  visible?: Box;
}

export interface Line {
  text: string;
  /** Its place in the walk, for resuming. */
  at: number;
  onScreen?: boolean;
  /** The text without refs and without what ticks by itself, for telling what an action changed. */
  key?: string;
  /** That frame's lines belong after this one. */
  frame?: FrameSlot;
}

export interface WalkPlace {
  walk: number;
  at: number;
}

export interface WalkRequest {
  /** `page` reads from the top; `view` from the screen onward; `snapshot` from the top, and the screen as well. */
  mode: 'page' | 'view' | 'snapshot';
  budget: number;
  root?: number;
  from?: WalkPlace;
  urls?: boolean;
  /** For a child frame: the part of it that is on screen. */
  visible?: Box;
}

export interface FrameView {
  walk: number;
  title: string;
  lines: Line[];
  /** What did not fit, from line `at` on. */
  rest?: { at: number; controls: number; words: number; atLeast: boolean };
  /** Whether the view left out something above the screen. */
  above: boolean;
  /** Whether a modal shuts off the rest of the page. */
  modal: boolean;
  pdf: boolean;
  scroll: Point;
}

export type { Target };

export interface Match {
  ref: number;
  /** Its line, which tells it from its twins. */
  line: string;
  /** Lower is closer; only the closest matches count. */
  distance: number;
}

export type { Obstacle };

export interface Aim {
  point: Point;
  /** The click would open a tab, which Chrome brings to the front unless Ctrl or Cmd is held. */
  opensTab: boolean;
  /** The address of the link that it is in. */
  href?: string;
  /** What happens inside it cannot be read back, as with a canvas. */
  opaque: boolean;
  /** The point lies on a frame inside this one. */
  onFrame: boolean;
  /** The pointer has to move here first. */
  from?: Point;
}

export interface FieldState {
  /** `text` takes typed input; `picker` (a date, a colour, a slider) is set whole; `list` is a native select. */
  kind: 'text' | 'picker' | 'list' | 'toggle' | 'other';
  value: string;
  checked?: boolean;
  radio?: boolean;
  secret: boolean;
  /** Typing here may bring up suggestions after a pause. */
  suggests: boolean;
  /** It is an editor made of elements, not an input. */
  rich: boolean;
  /** It is a custom picker, or holds options itself. */
  picks: boolean;
  opaque: boolean;
  /** A space or Enter would press it. */
  pressable: boolean;
  /** Set if it is a frame. */
  frame?: FrameSlot;
}

/** What a page can ask of the browser itself, which the browser then asks the user. */
export const BROWSER_REQUESTS = [
  'geolocation',
  'notifications',
  'camera',
  'microphone',
  'clipboard-read',
  'print',
] as const;
export type BrowserRequest = (typeof BROWSER_REQUESTS)[number];
export const BROWSER_REQUEST_EVENT = 'tabsight-request';

export interface Pulse {
  requests: BrowserRequest[];
  /** Changes to the page since the action began, not counting what ticks by itself. */
  changes: number;
  /** Of those, the ones that only pointing or focusing would not explain. */
  marked: number;
  quietMs: number;
  animating: boolean;
}

export interface Readiness {
  parsed: boolean;
  quietMs: number;
  /** It loads scripts, or has changed since it was parsed. */
  lively: boolean;
  /** It has scripts, and shows nothing yet or only a sign of loading. */
  undrawn: boolean;
  /** Fonts, or images on screen, are still on their way, or an animation is running. */
  painting: boolean;
}

/** What a person can see of a frame, for its parent to put in place. */
export interface FrameCopy {
  html: string;
  controls: Record<string, MappedControl>;
}

export interface ReadRequest extends Omit<Params<'content'>, 'tab' | 'scope'> {
  scope: 'main' | 'page' | number;
  /** The frames inside this one, by key. Without it, a frame that holds any answers `needsFrames`. */
  frames?: Record<number, FrameCopy>;
  /** Answer with a `FrameCopy`. */
  forParent?: boolean;
  /** How many characters to give of what lies on either side of the part. */
  margin?: number;
}

export interface ContentPart extends Omit<PageContent, 'tab'> {
  around?: [before: string, after: string];
}

/** Each call's argument and result. */
export interface PageCalls extends TargetCalls, SharingCalls, ConsentCalls, SecretCalls, FallbackCalls {
  walk(request: WalkRequest): FrameView;
  find(request: { target: Exclude<Target, { ref: number }> }): {
    matches: Match[];
    total: number;
    frames: FrameSlot[];
  };
  findText(request: { text: string; root?: number; reveal?: boolean }): { found: boolean; frames: FrameSlot[] };
  /** With `arm`, the next press is watched, and blocked if it is about to land on anything but the target.
   * `carrying` is the ref of what is being dragged, which does not count as a cover. */
  aim(request: {
    ref: number;
    attempt: number;
    enabled: boolean;
    at?: Point;
    arm?: boolean;
    carrying?: number;
  }): Promise<Aim | Obstacle>;
  /** What the watch has seen; `disarm` ends it. */
  landing(request: { disarm: boolean }): { moved: boolean; pressed: 'hit' | 'missed' | 'unseen' };
  box(request: { ref: number }): Promise<(Box & { cut: boolean }) | Obstacle>;
  /** Whether the page scrolls a pane of its own instead of the document. */
  scrollsWithin(request: null): boolean;
  field(request: { ref: number }): FieldState | Obstacle;
  /** For a recording: whether `text` would be a secret in the target, and whether its ref has moved to a successor. */
  standing(request: { ref: number; text: string }): { secret: boolean; healed: boolean; origin: string } | null;
  focus(request: { ref: number; caret: 'all' | 'end' | 'keep' }): { focused: boolean } | Obstacle;
  /** The field's state once the edit that follows `focus` has arrived. */
  edited(request: { ref: number }): Promise<FieldState | Obstacle>;
  /** The ref of whatever has the focus, or the frame that it is in. */
  focused(request: null): { ref?: number; frame?: FrameSlot };
  setValue(request: { ref: number; value: string }): { done: true } | Obstacle;
  choose(request: { ref: number; value: string }): { chosen: string; labels: string[]; changed: boolean } | Obstacle;
  findOption(request: { ref: number; value: string }): { option?: number; offered: string[] };
  scroll(request: {
    ref?: number;
    direction: Direction;
    reveal: boolean;
  }): Promise<{ moved: boolean; scrolls: boolean; wheelAt?: Point }>;
  boxes(request: { refs: number[] }): (Box & { ref: number })[];
  /** `given` is false if the target is no file field and holds none. */
  upload(request: { ref: number; files: Upload[] }): { given: boolean } | Obstacle;
  dropFiles(request: { ref: number; files: Upload[] }): boolean;
  addressOf(request: { ref: number }): { url: string } | Obstacle;
  paste(request: { text: string }): { handled: boolean };
  copy(request: { ref?: number }): string;
  begin(request: null): null;
  pulse(request: null): Pulse;
  end(request: null): null;
  readiness(request: null): Readiness;
  hasUnsentInput(request: null): boolean;
  allowLeaving(request: null): boolean;
  /** Each frame's place in `window.frames`, or -1 inside a shadow root. */
  indexFrames(request: { keys: number[] }): number[];
  frameIndex(request: null): { index: number; greeting?: string };
  greetFrame(request: { key: number; greeting: string }): null;
  /** Takes a point from a child frame's viewport into this one's. */
  liftPoint(request: { key: number; point: Point; check: boolean }): { point: Point } | Obstacle;
  read(request: ReadRequest): ContentPart | FrameCopy | { needsFrames: FrameSlot[] } | Promise<{ pdfBytes: string }>;
}

export type PageCall = keyof PageCalls;
export type PageArgument<Name extends PageCall> = Parameters<PageCalls[Name]>[0];
export type PageResult<Name extends PageCall> = Awaited<ReturnType<PageCalls[Name]>>;

export interface PageMessage {
  call: PageCall;
  argument: unknown;
  /** The numbers that this call may give out as refs. */
  refs: { first: number; count: number };
}

export type PageOutcome = { usedRefs: number } & ({ result: unknown } | { error: Failure } | { needsReader: true });

/** `url` is the document's, or for a blank one the origin that it inherited. */
export type PageAnswer = PageOutcome & { url: string };

/** The isolated world's global, through which the reader and the debugger reach the core script. */
export const PAGE_GLOBAL = 'tabsightPage';

export const isObstacle = (result: object): result is Obstacle => 'obstacle' in result;
