import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { sumOf } from '../../../shared/collections.ts';
import { fail, messageOf } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { clip } from '../../../shared/text.ts';
import { abortable } from '../../../shared/waiting.ts';
import { type Line, linesOf, type Run } from './layout.ts';

/** What the thread sends: first of the file, then of each page. A damaged page has no runs. */
export type News = { total: number; info: object } | { runs: Run[] | undefined };

export interface Parsed {
  total: number;
  info: { Title?: unknown; Author?: unknown };
  /** The first pages, or all. */
  pages: Line[][];
  damaged: number;
}

export interface Allowance {
  signal?: AbortSignal;
  /** By `Date.now()`. The pages that have been read by then are the result. */
  deadline: number;
  maxChars?: number;
}

const HEAP_MB = 512;
const inTurn = pLimit(2);

function explain(error: unknown): never {
  if ((error as Error).name === 'PasswordException')
    fail('page_unreadable', 'The PDF is locked with a password.', 'Ask the user for a copy that has none.');
  const next = 'Fetch it again, or find a copy.';
  return fail('page_unreadable', 'The PDF is damaged, or too complex to be read.', next, clip(messageOf(error), 200));
}

async function parse(bytes: Uint8Array, { signal, deadline, maxChars = LIMITS.pdfChars }: Allowance): Promise<Parsed> {
  signal?.throwIfAborted();
  // Its output is held back, since ours may be a protocol's.
  const thread = new Worker(new URL('./pdf-thread.js', import.meta.url), {
    workerData: bytes,
    execArgv: [],
    stdout: true,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), deadline - Date.now());
  const parsed: Parsed = { total: 0, info: {}, pages: [], damaged: 0 };
  let chars = 0;
  try {
    const heard = on(thread, 'message', { signal: AbortSignal.any([late.signal, ...(signal ? [signal] : [])]) });
    for await (const [news] of heard as AsyncIterable<[News]>) {
      if ('total' in news) Object.assign(parsed, news);
      else {
        parsed.pages.push(linesOf(news.runs ?? []));
        if (!news.runs) parsed.damaged++;
        chars += sumOf(news.runs ?? [], ({ text }) => text.length);
      }
      if (parsed.pages.length === parsed.total || chars >= maxChars) break;
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (!chars && !late.signal.aborted) explain(error);
    if (!chars) fail('timeout', 'The PDF took too long to read.', 'Try again with more time, or find a smaller copy.');
  } finally {
    clearTimeout(timer);
    void thread.on('error', () => {}).terminate();
  }
  return parsed;
}

/** In a thread, which can be ended whatever the file makes it do. */
export function parsePdf(bytes: Uint8Array, allowance: Allowance): Promise<Parsed> {
  const parsing = inTurn(() => parse(bytes, allowance));
  return allowance.signal ? abortable(parsing, allowance.signal) : parsing;
}
