import browser from 'webextension-polyfill';
import type { Trace } from '../../../shared/secret-traces.ts';
import type { Selector } from '../../../shared/targets/plan.ts';
import { Queue } from '../../../shared/waiting.ts';
import { announceChange } from '../changes.ts';
import type { Draft } from './reduce.ts';

const VERSION = 1;

export interface Demonstration {
  /** The tab that it began in, and those that were opened from it. */
  tabs: [number, ...number[]];
  start: string;
  /** Names the events that tell of dialogs, so that a page cannot guess them. */
  channel: string;
  drafts: Draft[];
  traces: Trace[];
  /** The `frames` of a plan, for each document that the user has come to. */
  chains: Record<string, Selector[][]>;
  /** A step came that there was no room for, so nothing more is recorded. */
  full?: true;
}

let current: Demonstration | undefined;

/** All that changes the demonstration takes its turn here, so that steps stay in the order in which they were heard. */
export const turns = new Queue();

export const currentDemonstration = (): Demonstration | undefined => current;

/** Session storage is in memory, outlives the worker, and is closed to page scripts. */
export async function loadDemonstration(): Promise<void> {
  const { demonstration } = await browser.storage.session.get('demonstration');
  const stored = demonstration as (Demonstration & { version: number }) | undefined;
  current = stored?.version === VERSION ? stored : undefined;
}

export async function keepDemonstration(next: Demonstration | undefined): Promise<void> {
  if (next) await browser.storage.session.set({ demonstration: { ...next, version: VERSION } });
  else await browser.storage.session.remove('demonstration');
  current = next;
  announceChange();
}
