/** What each address behind the token answers. */

import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import mime from 'mime';
import { fail } from '../../shared/failure.ts';
import { RUN_FILES } from '../../shared/test-runs.ts';
import { exportRun } from '../runs/export.ts';
import { runsFolder } from '../runs/store.ts';
import { listTestRuns } from '../runs/test-runs.ts';
import { ensureTrace } from '../runs/trace/write.ts';
import { distFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import type { RunList } from './api.ts';
import { amendComment, listComments, postComment } from './feedback.ts';
import type { Reply } from './reply.ts';
import { findRunFile, runFileReply } from './run-file.ts';
import { soundSummary } from './shapes.ts';
import { readUpdate } from './updates.ts';

export interface Asked {
  settings: Settings;
  request: IncomingMessage;
  query: URLSearchParams;
}

type Route = [pattern: RegExp, answer: (asked: Asked, id: string, name: string) => Promise<Reply>];

const missing = (): never => fail('not_found', 'There is nothing at this address.', 'Go back to the list of runs.');

const appFile = (name: string): Reply => ({
  file: join(distFolder(), 'viewer', name),
  type: mime.getType(name) ?? undefined,
});

async function runList(settings: Settings): Promise<RunList> {
  return { folder: runsFolder(settings), runs: (await listTestRuns(settings)).map(soundSummary) };
}

async function trace(settings: Settings, id: string): Promise<Reply> {
  await ensureTrace(settings, id);
  const file = (await findRunFile(settings, id, RUN_FILES.trace)) ?? missing();
  return { file, type: 'application/zip', saveAs: `${id}-trace.zip` };
}

/** Each is tried on the method and the path. The store checks an id before it makes a path of it. */
const ROUTES: Route[] = [
  [/^GET \/$/, async () => appFile('index.html')],
  [/^GET \/(app\.js|app\.css|app\.svg)$/, async (_asked, name) => appFile(name)],
  [/^GET \/hello$/, async () => ({ json: { pid: process.pid } })],
  [/^GET \/runs$/, async ({ settings }) => ({ json: await runList(settings) })],
  [
    /^GET \/runs\/([^/]+)$/,
    async ({ settings, query }, id) => ({ json: (await readUpdate(settings, id, query.get('cursor') ?? '')) ?? null }),
  ],
  [/^GET \/runs\/([^/]+)\/files\/(.+)$/, ({ settings }, id, name) => runFileReply(settings, id, name)],
  [/^GET \/runs\/([^/]+)\/trace$/, ({ settings }, id) => trace(settings, id)],
  [
    /^GET \/runs\/([^/]+)\/export$/,
    async ({ settings }, id) => ({
      stream: await exportRun(settings, id),
      type: 'application/zip',
      saveAs: `${id}.zip`,
    }),
  ],
  [/^GET \/runs\/([^/]+)\/comments$/, async ({ settings }, id) => ({ json: await listComments(settings, id) })],
  [
    /^POST \/runs\/([^/]+)\/comments$/,
    async ({ settings, request }, id) => ({ json: await postComment(settings, id, request) }),
  ],
  [
    /^(?:PATCH|DELETE) \/runs\/([^/]+)\/comments\/([^/]+)$/,
    async ({ settings, request }, id, comment) => ({ json: await amendComment(settings, id, comment, request) }),
  ],
];

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return missing();
  }
}

export async function route(asked: Asked, path: string): Promise<Reply> {
  const { method } = asked.request;
  for (const [pattern, answer] of ROUTES) {
    const [found, id = '', name = ''] = pattern.exec(`${method === 'HEAD' ? 'GET' : method} ${path}`) ?? [];
    if (found) return answer(asked, decoded(id), decoded(name));
  }
  return missing();
}
