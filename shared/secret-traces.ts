import type { Selector, SelectorPlan } from './targets/plan.ts';

/**
 * Enough of a secret to notice it in a later page's text or address, and far too little to work it out: its length,
 * and a checksum of at most 16 bits that a great many other values share.
 */
export interface Trace {
  length: number;
  digits: boolean;
  check: number;
}

/** A shorter value is found everywhere by chance. A plan must not lose its selectors to a price that is like a PIN. */
const SHORTEST = { text: 3, plan: 5 };

function checksum(value: string, digits: boolean): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < value.length; at++) hash = Math.imul(hash ^ value.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return hash >>> (32 - (digits ? Math.min(value.length, 8) : Math.min(2 * value.length, 16)));
}

/** Pages regroup a number as they please. */
const ungrouped = (text: string): string => text.replace(/(?<=\d)[ -](?=\d)/g, '');

export function traceOf(secret: string): Trace | undefined {
  const digits = /^\d+$/.test(ungrouped(secret.trim()));
  const value = digits ? ungrouped(secret.trim()) : secret.trim();
  return value.length < SHORTEST.text ? undefined : { length: value.length, digits, check: checksum(value, digits) };
}

function holds(text: string, { length, digits, check }: Trace): boolean {
  if (digits)
    return `${text}\n${ungrouped(text)}`
      .split(/\D+/)
      .some((run) => run.length === length && checksum(run, true) === check);
  const isEdge = (at: number): boolean => !at || !/^[a-z\d]{2}$/i.test(text.slice(at - 1, at + 1));
  for (let at = 0; at + length <= text.length; at++)
    if (isEdge(at) && isEdge(at + length) && checksum(text.slice(at, at + length), false) === check) return true;
  return false;
}

export const reveals = (text: string, traces: Trace[]): boolean => traces.some((trace) => holds(text, trace));

function addressReveals(part: string, traces: Trace[]): boolean {
  const decoded = (text: string): string => new URLSearchParams(`_=${text.replaceAll('&', '%26')}`).get('_') ?? '';
  const readings = [part, decoded(part.replaceAll('+', '%2B')), decoded(part), decoded(decoded(part))];
  // A code that was typed into boxes is sent a digit to a parameter.
  const boxed = [...part.matchAll(/=(\d{1,6})(?=&|$)/g)].map(([, digits]) => digits).join('');
  return [...readings, boxed].some((text) => reveals(text, traces));
}

/** The address without its credentials, and without each part that holds a secret. */
export function cleanAddress(address: string, traces: Trace[]): string {
  const url = new URL(address);
  url.username = url.password = '';
  if (addressReveals(url.pathname, traces)) return `${url.origin}/`;
  if (addressReveals(url.hash, traces)) url.hash = '';
  if (addressReveals(url.search, traces)) url.search = '';
  return url.href;
}

const textsOf = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsOf);

export function cleanPlan(plan: SelectorPlan, all: Trace[]): SelectorPlan {
  const traces = all.filter(({ length }) => length >= SHORTEST.plan);
  const clean = (chain: Selector[]): Selector[] =>
    chain.filter(({ by: _, ...said }) => !textsOf(said).some((text) => addressReveals(text, traces)));
  const name = reveals(plan.name, traces) ? '' : plan.name;
  return { ...plan, name, frames: plan.frames.map(clean), selectors: clean(plan.selectors) };
}
