import { z } from 'zod';
import type { Question } from './guard/questions.ts';

/** The contract between the popup and the service worker, over a runtime port of this name. */
export const PANEL_PORT = 'panel';

export type Connection =
  | { state: 'connecting' }
  | { state: 'connected'; hostVersion: string; clients: number }
  /** This browser was started by Tabsight, so it has no native host. */
  | { state: 'launched' }
  | { state: 'failed'; reason: 'host_missing' | 'host_stopped' | 'version_mismatch'; detail: string };

export interface PanelSession {
  /** The client's name, such as `claude-code`. */
  client: string;
  tabs: { id: number; number: number; title: string; url: string; busy: boolean }[];
}

export interface Preferences {
  profileName: string;
  groupTabs: boolean;
}

/** The worker sends the whole state when the port opens and after every change. */
export interface PanelState extends Preferences {
  connection: Connection;
  sessions: PanelSession[];
  questions: Question[];
}

export const PROFILE_NAME_CHARS = 40;

export const panelCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rename'), profileName: z.string().trim().min(1).max(PROFILE_NAME_CHARS) }),
  z.object({ type: z.literal('groupTabs'), groupTabs: z.boolean() }),
  /** Brings a tab to the front; `id` is Chrome's. */
  z.object({ type: z.literal('showTab'), id: z.int() }),
  z.object({ type: z.literal('reconnect') }),
  z.object({ type: z.literal('answer'), id: z.string(), answer: z.string() }),
]);

export type PanelCommand = z.input<typeof panelCommand>;
