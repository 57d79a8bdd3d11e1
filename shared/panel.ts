import { z } from 'zod';
import type { Question } from './guard/questions.ts';
import type { SiteRules } from './guard/rules.ts';
import type { Job } from './job.ts';
import { clip, tidy } from './text.ts';

/** The contract between the popup and the service worker, over a runtime port of this name. */
export const PANEL_PORT = 'panel';

export type Connection =
  | { state: 'connecting' }
  | { state: 'connected'; hostVersion: string; clients: number }
  /** This browser was started by Tabsight, so it has no native host. */
  | { state: 'launched' }
  | { state: 'failed'; reason: 'host_missing' | 'host_stopped' | 'version_mismatch'; detail: string };

export interface PanelTab {
  /** Chrome's. */
  id: number;
  title: string;
  url: string;
}

export interface PanelSession {
  session: string;
  /** The client's name, such as `claude-code`. */
  client: string;
  tabs: (PanelTab & { number: number; busy: boolean; lent: boolean })[];
  /** What the user has allowed for this task, such as `site example.com`. */
  granted: string[];
  /** It does the popup's own work. */
  own: boolean;
}

/** A line of the activity log. It holds no typed value, and of an address only the host. */
export interface Activity {
  at: number;
  /** Absent for what the user did alone. */
  client?: string;
  what: string;
  site?: string;
  outcome?: string;
  tone: 'done' | 'refused' | 'failed' | 'user';
  /** How many times in a row it happened. */
  times: number;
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
  rules: SiteRules;
  stopped: boolean;
  /** The keys that the user has for Stop; empty if none. */
  shortcut: string;
  /** The newest first. */
  activity: Activity[];
  /** The web page that the user is looking at, unless an agent holds it. */
  viewed?: PanelTab;
  /** Why there is no such page: an agent holds it, or it is closed to extensions. */
  unlendable?: 'held' | 'closed';
  offered?: PanelTab;
  job?: Job;
  /** The demonstration that is being recorded, or has ended and is not saved yet. Its steps are in words. */
  recording?: { steps: string[]; ended: boolean; full?: true };
  /** Why the popup's last command failed. */
  problem?: string;
}

export const PROFILE_NAME_CHARS = 40;
const CLIENT_NAME_CHARS = 24;

/** A stranger's text on one line, without the characters that would turn it, or the words around it, backwards. */
export const plain = (text: string): string => tidy(tidy(text).replace(/[\p{Bidi_Control}\p{Cc}]/gu, ''));

/** A client names itself, so its name gets no room to pass for a sentence of ours. */
export const clientName = (name: string): string => clip(plain(name), CLIENT_NAME_CHARS) || 'A client';

export const panelCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rename'), profileName: z.string().trim().min(1).max(PROFILE_NAME_CHARS) }),
  z.object({ type: z.literal('groupTabs'), groupTabs: z.boolean() }),
  /** Brings a tab to the front; `id` is Chrome's. */
  z.object({ type: z.literal('showTab'), id: z.int() }),
  z.object({ type: z.literal('reconnect') }),
  z.object({ type: z.literal('answer'), id: z.string(), answer: z.string() }),
  z.object({ type: z.literal('stop') }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('stopJob') }),
  z.object({ type: z.literal('dismissJob') }),
  z.object({ type: z.literal('clearActivity') }),
  z.object({ type: z.literal('ask'), ask: z.enum(['signed-in', 'every', 'none']) }),
  z.object({
    type: z.literal('changeRule'),
    rule: z.object({
      host: z.string().min(1),
      access: z.enum(['read', 'act', 'never']).optional(),
      unconfirmed: z.boolean().optional(),
      scripts: z.boolean().optional(),
    }),
  }),
  z.object({ type: z.literal('removeRule'), host: z.string() }),
  z.object({ type: z.literal('addPair'), from: z.string().min(1), to: z.string().min(1) }),
  z.object({ type: z.literal('removePair'), from: z.string(), to: z.string() }),
  z.object({ type: z.literal('revoke'), session: z.string(), grant: z.string() }),
  /** Without a session, the tab is offered to the next client that asks. */
  z.object({ type: z.literal('lend'), id: z.int(), session: z.string().optional() }),
  z.object({ type: z.literal('takeBack'), id: z.int() }),
]);

export type PanelCommand = z.input<typeof panelCommand>;
