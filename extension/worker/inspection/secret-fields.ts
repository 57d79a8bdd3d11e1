import browser from 'webextension-polyfill';
import { within } from '../../../shared/waiting.ts';
import { FRAME_PATIENCE_MS } from '../frames.ts';
import { callPage } from '../page-calls.ts';
import type { Page } from '../work.ts';
import { MASK } from './credentials.ts';
import { type Cores, inFrame } from './in-frame.ts';

/** A shorter value, such as a card's code, is masked only where it stands alone. */
const DISTINCT_CHARS = 6;

/** Runs in the page. */
function secretsInFrame(core: string): string[] {
  const within = (root: ParentNode): string[] =>
    [...root.querySelectorAll('*')].flatMap((element) => {
      if (element.shadowRoot) return within(element.shadowRoot);
      const secret = element instanceof HTMLInputElement && (globalThis as unknown as Cores)[core]?.isSecret(element);
      return secret ? [element.value, element.defaultValue] : [];
    });
  return within(document);
}

/** What the password and card fields of the page and its frames hold now. */
export async function secretValues(page: Page): Promise<string[]> {
  const ask = async (frameId: number): Promise<string[] | undefined> => {
    await callPage(page, frameId, 'pulse', null);
    return inFrame(page, frameId, secretsInFrame);
  };
  const frames = (await browser.webNavigation.getAllFrames({ tabId: page.tab.id })) ?? [];
  const answers = await Promise.allSettled(
    frames.map(({ frameId }) => (frameId ? within(FRAME_PATIENCE_MS, ask(frameId)) : ask(frameId))),
  );
  return answers.flatMap((answer) => (answer.status === 'fulfilled' && answer.value) || []).filter(Boolean);
}

/** Masks these values in a text, also as JSON, an address, a form or markup would write them. */
export function maskerOf(values: string[]): (text: string) => string {
  const spellings = values.flatMap((value) => [
    value,
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    String(new URLSearchParams({ '': value })).slice(1),
    value.replaceAll('&', '&amp;').replaceAll('"', '&quot;'),
    value.replace(/(?<=\d{4})[ -](?=\d)/g, ''),
  ]);
  const patterns = [...new Set(spellings)]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => {
      const literal = spelling.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return spelling.length < DISTINCT_CHARS ? `(?<![a-zA-Z\\d])${literal}(?![a-zA-Z\\d])` : literal;
    });
  const secrets = new RegExp(patterns.join('|'), 'g');
  return (text) => (patterns.length ? text.replace(secrets, MASK) : text);
}
