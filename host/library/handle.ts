import { randomUUID } from 'node:crypto';
import { fail } from '../../shared/failure.ts';
import type { Session } from '../browser/session.ts';
import type { Model } from '../models/model.ts';
import type { Settings } from '../store/setting-table.ts';
import { createDispatcher, type Dispatch } from '../tools/dispatcher.ts';
import type { Diagnostics } from './diagnostics.ts';
import { type Complete, type ModelProvider, ownModel } from './own-model.ts';

declare const opaque: unique symbol;

/** What callers hold of a browser. All else is kept aside, so it is safe to log. */
export interface BrowserSession {
  readonly [opaque]: true;
  readonly id: string;
  readonly kind: 'connected' | 'launched' | 'attached';
  /** The caller's label for the hosted service of an attached browser. */
  readonly provider?: string;
}

/** What a caller brings of their own. */
export interface Injected {
  model?: Complete | ModelProvider;
  diagnostics?: Diagnostics;
}

export interface Inside {
  session: Session;
  settings: Settings;
  dispatch: Dispatch;
  model?: Model;
  diagnostics?: Diagnostics;
}

const insides = new WeakMap<BrowserSession, Inside>();

/** Undefined for anything but a handle. */
export const insideOf = (handle: unknown): Inside | undefined => insides.get(handle as BrowserSession);

export function inside(handle: unknown): Inside {
  const next = 'Pass the `session` of what connect, launch, attach or loadSession gave; a copy of one will not do.';
  return insideOf(handle) ?? fail('invalid_argument', 'The first argument is not a session.', next);
}

function enclose(face: Pick<BrowserSession, 'id' | 'kind' | 'provider'>, held: Inside, own: Injected): BrowserSession {
  const handle = Object.freeze({ ...face }) as BrowserSession;
  const model = own.model ? ownModel(own.model, held.settings.modelTimeout) : held.model;
  insides.set(handle, { ...held, model, diagnostics: own.diagnostics ?? held.diagnostics });
  return handle;
}

/** A handle on the session. Its first request connects. */
export function handleOn(
  settings: Settings,
  { kind, provider, ...own }: Injected & Pick<BrowserSession, 'kind' | 'provider'>,
  session: Session,
): BrowserSession {
  const face = { id: randomUUID(), kind, ...(provider && { provider }) };
  return enclose(face, { session, settings, dispatch: createDispatcher(session, settings) }, own);
}

/** The same session with a client's model and hooks. So what belongs to a session is kept by its `Session`. */
export const seenBy = (handle: BrowserSession, own: Injected): BrowserSession => enclose(handle, inside(handle), own);
