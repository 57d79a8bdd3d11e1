import type { Extraction } from '../../../shared/extraction.ts';
import type { Session } from '../../browser/session.ts';
import { modelFor } from '../../models/choose.ts';
import type { SkillKey } from '../../skills/store.ts';
import { type Snapshot, takeSnapshot } from '../snapshot.ts';
import { fingerprintOf, ReadingCache } from './4-cache.ts';
import { type ExtractContext, type ExtractRequest, refOf } from './context.ts';
import { Judge } from './judge.ts';
import { digest } from './lore.ts';
import { readValues } from './read-values.ts';
import { shapeOfSchema } from './schema.ts';
import { assemble, partsOf, pathOf, type Shape } from './shape.ts';
import { isObjectTemplate, readGeneric, shapeOfTemplate } from './templates.ts';

export type { ExtractContext, ExtractRequest };

type Reading = Pick<Extraction, 'data' | 'fields' | 'skill' | 'complete' | 'notes'>;

interface Call {
  snapshot: Snapshot;
  request: ExtractRequest;
  context: ExtractContext;
  judge: Judge;
}

/** A session's pages are its own. */
const caches = new WeakMap<Session, ReadingCache<Reading>>();

const keyOf = ({ template, schema }: ExtractRequest, shape: Shape): SkillKey =>
  template
    ? { kind: 'fields', name: template, request: { template } }
    : { kind: 'fields', name: `schema-${digest(shape)}`, request: { schema } };

async function readShape(shape: Shape, call: Call): Promise<Reading & { repeatable: boolean }> {
  const { snapshot, request, context, judge } = call;
  const parts = partsOf(shape);
  const fields = parts.flatMap((part) => (part.kind === 'rows' ? [] : part.field));
  const task = { fields, key: keyOf(request, shape), judge, onProgress: context.onProgress };
  const { held, ...values } = await readValues(snapshot, task, request, context);
  const read = new Map(parts.map((part) => [part, part.kind === 'rows' ? undefined : held.get(part.field)]));
  return {
    data: assemble(shape, (part) => read.get(part)?.value),
    fields: Object.fromEntries([...read].flatMap(([part, each]) => (each ? [[pathOf(part), each.evidence]] : []))),
    ...values,
  };
}

async function readCached(shape: Shape, call: Call): Promise<Reading & Pick<Extraction, 'cached'>> {
  const { snapshot, request, context, judge } = call;
  const cache = caches.get(context.session) ?? new ReadingCache();
  caches.set(context.session, cache);
  const key = JSON.stringify([fingerprintOf(snapshot), request.template, request.schema, request.maxPages]);
  const kept = request.forceReanalyze ? undefined : cache.get(key);
  if (kept) return { ...kept, cached: true };
  const { repeatable, ...reading } = await readShape(shape, call);
  cache.set(key, repeatable && !judge.failure ? { data: reading.data, fields: reading.fields } : undefined);
  return reading;
}

function readLabelled(snapshot: Snapshot): Reading {
  const values = readGeneric(snapshot);
  return {
    data: Object.fromEntries(values.map(([name, { value }]) => [name, value])),
    fields: Object.fromEntries(values.map(([name, { evidence }]) => [name, evidence])),
    notes: values.length ? [] : ['the page has no labelled values; try another template, or a schema'],
  };
}

/** Typed data from a tab's page. */
export async function extract(request: ExtractRequest, context: ExtractContext): Promise<Extraction> {
  const { session, settings, timeoutMs, signal } = context;
  const { template = 'generic', schema } = request;
  const shape = schema ? shapeOfSchema(schema) : isObjectTemplate(template) ? shapeOfTemplate(template) : undefined;
  const snapshot = await takeSnapshot(session, { tab: request.tab, ref: refOf(request) }, timeoutMs, context);
  const judge = new Judge(async () => context.model ?? modelFor(settings), { signal });
  const call = { snapshot, request, context, judge };
  const { notes: own = [], data, fields, ...rest } = shape ? await readCached(shape, call) : readLabelled(snapshot);
  const notes = [...(judge.failure ? [judge.failure] : []), ...own];
  const { tab, url } = snapshot;
  return { tab, url, data, fields, modelCalls: judge.calls, ...rest, ...(notes.length > 0 && { notes }) };
}
