import { rm } from 'node:fs/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { remembering } from '../../../shared/collections.ts';
import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Results } from '../../../shared/protocol/methods.ts';
import { abortable } from '../../../shared/waiting.ts';
import type { Session } from '../../browser/session.ts';
import { bytesOf } from '../../extract/pdf/bytes.ts';
import type { Expedition, PageText } from '../sources/source.ts';
import { hasBody } from './lacks.ts';
import { pdfText } from './pdf.ts';

const tabsOf = remembering<Session, LimitFunction>(() => pLimit(LIMITS.researchTabs), new WeakMap());

function load(url: string, { session, settings, signal, deadline }: Expedition): Promise<Results['readAside']> {
  signal.throwIfAborted();
  const left = Math.max(deadline - Date.now(), 1);
  const navigation = Math.min(settings.fetchTimeout, left);
  const params = {
    url,
    allow: settings.allow ?? [],
    maxChars: LIMITS.sourceChars,
    pdfMegabytes: settings.fetchMaxSize,
    timeouts: { navigation, action: settings.actionTimeout },
  };
  return session.request('readAside', params, Math.min(2 * navigation + settings.actionTimeout, left), { signal });
}

/** In a spare tab, so that the session's own tabs stay as they are. */
export async function readByBrowser(address: string, expedition: Expedition): Promise<PageText> {
  const { session, net, signal } = expedition;
  const inTurn = tabsOf(session);
  await net.check(address);
  const { url, title, content, pdf } = await abortable(inTurn(load, address, expedition), signal);
  try {
    // The extension knows a host by its name alone.
    await net.check(url);
    if (pdf) return { ...(await pdfText(await bytesOf(pdf), url, expedition)), via: 'browser' };
  } finally {
    if (pdf && 'path' in pdf && (await session.place()).kind !== 'attached') await rm(pdf.path, { force: true });
  }
  if (!hasBody(content)) fail('bad_reply', `The page of ${new URL(url).host} shows no text.`, 'Use another source.');
  return { url, title, text: content, via: 'browser' };
}
