import type { Extraction } from '../../../shared/extraction.ts';
import type { Session } from '../../browser/session.ts';
import { Chooser } from '../chooser.ts';
import type { ExtractContext } from '../context.ts';
import { takeSnapshot } from '../snapshot.ts';
import { fingerprintOf, ReadingCache } from './4-cache.ts';
import { type Call, type ExtractRequest, type Reading, refOf } from './call.ts';
import { readShape } from './read-shape.ts';
import { shapeOfSchema } from './schema.ts';
import type { Shape } from './shape.ts';
import { isObjectTemplate, readGeneric, readListTemplate, shapeOfTemplate } from './templates.ts';

/** A session's pages are its own. */
const caches = new WeakMap<Session, ReadingCache<Reading>>();

async function readCached(shape: Shape, call: Call): Promise<Reading> {
  const { snapshot, request, context, chooser } = call;
  const cache = caches.get(context.session) ?? new ReadingCache();
  caches.set(context.session, cache);
  const key = JSON.stringify([fingerprintOf(snapshot), request.template, request.schema, request.maxPages]);
  const kept = request.forceReanalyze ? undefined : cache.get(key);
  if (kept) return { ...kept, cached: true };
  const { repeatable, ...reading } = await readShape(shape, call);
  const { data, fields, complete } = reading;
  cache.set(key, repeatable && !chooser.failure ? { data, fields, complete } : undefined);
  return reading;
}

/** Chosen before the page is touched, so that a bad schema is refused at once. */
function readerFor({ template = 'generic', schema }: ExtractRequest): (call: Call) => Reading | Promise<Reading> {
  if (schema) return readCached.bind(null, shapeOfSchema(schema));
  if (isObjectTemplate(template)) return readCached.bind(null, shapeOfTemplate(template));
  return template === 'generic' ? readGeneric : readListTemplate.bind(null, template);
}

/** Typed data from a tab's page, with the evidence for it. */
export async function extract(request: ExtractRequest, context: ExtractContext): Promise<Extraction> {
  const { session, timeoutMs } = context;
  const read = readerFor(request);
  const snapshot = await takeSnapshot(session, { tab: request.tab, ref: refOf(request) }, timeoutMs, context);
  const chooser = new Chooser(Number.POSITIVE_INFINITY, context);
  const { data, fields, notes: own = [], ...rest } = await read({ snapshot, request, context, chooser });
  const failed = chooser.failure ? [`the model failed (${chooser.failureCode}): ${chooser.failure}`] : [];
  const notes = [...new Set([...failed, ...own])];
  const { tab, url } = snapshot;
  return { tab, url, data, fields, modelCalls: chooser.calls, ...rest, ...(notes.length > 0 && { notes }) };
}
