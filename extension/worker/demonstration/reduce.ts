import type { Gesture, Sighting } from '../../../shared/protocol/demonstration-calls.ts';
import type { Aftermath, RecordedStep } from '../../../shared/recording.ts';

/** Turns what was heard in a demonstration into the fewest steps that do the same again. */

/** Where something was heard. `url` and `title` are those of the tab. */
interface Place {
  tab: number;
  frame: number;
  url: string;
  title: string;
}

export type Happening = Place & { at: number } & (
    | { gesture: Gesture; origin: string }
    | { sighting: Sighting }
    /** `address` is for one that the user typed or picked; `asked` is what it was before any redirect. */
    | { moved: 'page' | 'address' | 'history'; asked?: string; inPage?: boolean }
  );

/** A step, with what it takes to tell later whether it is needed. */
export interface Draft {
  step: RecordedStep & { after: Aftermath };
  did: Gesture['did'] | 'address' | 'history' | 'switch';
  id?: string;
  needs?: 'change' | 'text';
  at: number;
  frame: number;
  /** The tab that a replay is in after it. Undefined once that has closed, which takes a replay back to the opener. */
  tab?: number;
}

/** A page that goes back or reloads for a click does so sooner than a hand can reach the browser's own button. */
const PAGE_MOVE_MS = 500;
const APPEARED_LINES = 5;

function isNeeded({ needs, step: { after } }: Draft): boolean {
  const hasLed = after.outcome === 'navigated' || after.outcome === 'dialog';
  return !needs || hasLed || (needs === 'text' ? Boolean(after.appeared?.length) : after.outcome === 'changed');
}

export const stepsOf = (drafts: Draft[]): RecordedStep[] => drafts.filter(isNeeded).map(({ step }) => step);

function amendLast(drafts: Draft[], after: Partial<Aftermath>, more: Partial<Draft> = {}): Draft[] {
  const last = drafts.at(-1);
  if (!last) return drafts;
  return drafts.with(-1, { ...last, ...more, step: { ...last.step, after: { ...last.step.after, ...after } } });
}

function opening(did: Draft['did'], { at, tab, url, title }: Happening, asked: string = url): Draft {
  return { did, at, tab, frame: 0, step: { kind: 'open', url: asked, after: { outcome: 'navigated', url, title } } };
}

function draftOf(gesture: Exclude<Gesture, { did: 'newline' }>, origin: string, happening: Happening): Draft {
  const { at, tab, frame, url, title } = happening;
  const target = 'target' in gesture ? gesture.target : undefined;
  const needs = gesture.did === 'press' ? 'change' : gesture.did === 'click' ? gesture.needs : undefined;
  const base = { did: gesture.did, id: target?.id, needs, at, tab, frame } as const;
  const after = { url, title };
  if (gesture.did === 'secret') return { ...base, step: { kind: 'secret', plan: gesture.target.plan, origin, after } };
  const step: Draft['step'] = {
    kind: 'act',
    action: gesture.did,
    ...(target && { plan: target.plan }),
    ...('value' in gesture && gesture.value !== undefined && { value: gesture.value }),
    ...('onto' in gesture && { onto: gesture.onto.plan }),
    after,
  };
  return { ...base, step };
}

const isTyping = ({ did }: Draft): boolean => did === 'fill' || did === 'secret';

/** The drafts without those that `next` makes pointless. */
function superseded(drafts: Draft[], next: Draft): Draft[] {
  const isSame = (draft: Draft | undefined, ...dids: Draft['did'][]): boolean =>
    draft !== undefined && draft.id === next.id && dids.includes(draft.did);
  const withoutLast = (from: Draft[], ...dids: Draft['did'][]): Draft[] =>
    isSame(from.at(-1), ...dids) ? from.slice(0, -1) : from;
  switch (next.did) {
    case 'fill': {
      const rest = withoutLast(drafts, 'click', 'dblclick');
      const run = rest.findLastIndex((draft) => !isTyping(draft));
      return rest.filter((draft, at) => at <= run || !isSame(draft, 'fill'));
    }
    // Whatever was typed into it before it was known for a secret is a part of the secret.
    case 'secret':
      return withoutLast(drafts, 'click').filter((draft) => draft.id !== next.id || !isTyping(draft));
    case 'select':
      return withoutLast(drafts, 'select');
    case 'check':
    case 'uncheck':
      return withoutLast(drafts, 'check', 'uncheck');
    case 'upload':
      return withoutLast(drafts, 'click');
    case 'dblclick':
      return withoutLast(withoutLast(drafts, 'click'), 'click');
    default:
      return drafts;
  }
}

function gestured(all: Draft[], happening: Extract<Happening, { gesture: Gesture }>): Draft[] {
  const { gesture, origin, tab } = happening;
  const last = all.at(-1);
  if (gesture.did === 'newline') {
    const press = all.findLastIndex((draft) => !isTyping(draft));
    return all[press]?.did === 'press' ? all.toSpliced(press, 1) : all;
  }
  const next = draftOf(gesture, origin, happening);
  if (gesture.did === 'accept' || gesture.did === 'dismiss')
    return last ? [...amendLast(all, { outcome: 'dialog' }), next] : all;
  const drafts = all.filter(isNeeded);
  const previous = drafts.at(-1);
  // A click leaves the pointer where it is.
  if (next.did === 'hover' && previous?.did === 'click' && previous.id === next.id) return drafts;
  // A double click on plain text that changed nothing only selected a word.
  if (next.did === 'dblclick' && last?.needs) next.needs = last.needs;
  const hasSwitched = previous?.tab !== undefined && previous.tab !== tab;
  return [...superseded(drafts, next), ...(hasSwitched ? [opening('switch', happening)] : []), next];
}

function moved(drafts: Draft[], happening: Extract<Happening, { moved: string }>): Draft[] {
  const { moved: how, asked, inPage, at, tab, url, title } = happening;
  const last = drafts.at(-1);
  const isStepsDoing =
    last && last.step.after.outcome !== 'navigated' && at - last.at < PAGE_MOVE_MS && !isTyping(last);
  if (how === 'page' || (how === 'history' && isStepsDoing))
    return amendLast(drafts, { outcome: 'navigated', url, title, ...(!inPage && { appeared: undefined }) }, { tab });
  const needed = drafts.filter(isNeeded);
  // Of several moves through the history, only the last matters.
  const rest = needed.at(-1)?.did === 'history' ? needed.slice(0, -1) : needed;
  return [...rest, opening(how, happening, asked)];
}

function sighted(drafts: Draft[], { sighting, tab, frame }: Extract<Happening, { sighting: Sighting }>): Draft[] {
  const last = drafts.at(-1);
  if (last?.tab !== tab || (frame !== 0 && frame !== last.frame)) return drafts;
  const { after } = last.step;
  // A step in a frame is seen both there and from the top, and neither takes back what the other saw.
  const lines = last.frame ? [...new Set([...(after.appeared ?? []), ...sighting.appeared])] : sighting.appeared;
  const shown = {
    ...(frame === 0 && { title: sighting.title }),
    ...(sighting.changed && { outcome: after.outcome ?? 'changed' }),
    ...(lines.length > 0 && { appeared: lines.slice(0, APPEARED_LINES) }),
  };
  return amendLast(drafts, shown, sighting.stirred && last.needs === 'change' ? { needs: undefined } : {});
}

export function advance(drafts: Draft[], happening: Happening): Draft[] {
  if ('gesture' in happening) return gestured(drafts, happening);
  if ('sighting' in happening) return sighted(drafts, happening);
  return moved(drafts, happening);
}

export const afterClosing = (drafts: Draft[], tab: number): Draft[] =>
  drafts.map((draft) => (draft.tab === tab ? { ...draft, tab: undefined } : draft));
