/** Runs' folders, written as the recorder writes them. Step N begins N - 1 seconds in. */
import { RunFolder } from '../../../host/runs/run-folder.ts';
import type { Settings } from '../../../host/store/setting-table.ts';
import { RUN_FILES } from '../../../shared/test-runs.ts';
import type { Media } from './media.ts';

export const SITE = 'http://groceries.test';

export const planOf = (role: string, name: string) => ({
  version: 1,
  role,
  name,
  frames: [],
  selectors: [
    { by: 'role', role, name, score: 0.9 },
    { by: 'css', css: 'form > input', score: 0.3 },
  ],
});

export async function beginRun(settings: Settings, goal: string, details = {}) {
  const viewport = { width: 1280, height: 720 };
  const folder = await RunFolder.create(settings, goal, { kind: 'test', url: `${SITE}/`, viewport, ...details });
  const began = Date.now();
  const at = (seconds: number) => new Date(began + seconds * 1000).toISOString();
  const line = (file: string, entry: object) => folder.appendTo(file, `${JSON.stringify(entry)}\n`);
  let [steps, requests] = [0, 0];
  const add = (entry: object) => line(RUN_FILES.transcript, { at: at(Math.max(0, steps - 0.5)), ...entry });
  const step = (entry: object) =>
    add({ startedAt: at(steps), step: ++steps, ms: 120, tab: 1, url: `${SITE}/`, ...entry });
  return {
    id: folder.id,
    path: folder.path as string,
    folder,
    at,
    add,
    act: (what: string, more = {}) =>
      step({ type: 'action', what, recorded: { kind: 'act', action: 'click' }, outcome: 'changed', ...more }),
    assert: (text: string, more = {}) =>
      step({ type: 'assert', what: `assert text "${text}"`, assertion: { kind: 'text', text }, passed: true, ...more }),
    log: (seconds: number, level: string, text: string, more = {}) =>
      line(RUN_FILES.console, { at: at(seconds), tab: 1, kind: 'console', level, text, ...more }),
    request: (seconds: number, path: string, more = {}) =>
      line(RUN_FILES.network, {
        ...{ id: ++requests, at: at(seconds), tab: 1, method: 'GET', url: SITE + path, type: 'fetch', status: 200 },
        ...{ ms: 80, timing: { blocked: 5, dns: -1, send: 5, wait: 50, receive: 20 }, bytes: 900 },
        requestHeaders: { accept: '*/*', cookie: '[redacted]' },
        responseHeaders: { 'content-type': 'application/json', server: 'groceries' },
        ...more,
      }),
    async finish(passed: boolean, summary: string) {
      await add({ type: 'finish', passed, summary });
      await folder.amend({ verdict: { passed, summary, durationMs: steps * 1000, modelCalls: 2 } });
    },
  };
}

/** Six steps, with something in every tab. If it does not pass, that is for its screenshot assert. */
export async function groceriesRun(settings: Settings, { shots, diff, video }: Media, passes = true) {
  const run = await beginRun(settings, `Add oat milk to the list and ${passes ? 'export it' : 'compare the page'}`);
  const { folder } = run;
  for (const [at, shot] of shots.entries()) await folder.save(`screenshots/${at + 1}.png`, shot);
  await folder.save('diffs/diff.png', diff);
  await folder.save('bodies/order.json', '{"title":"Oat milk"}');
  await folder.save('bodies/saved.json', '{"id":7,"done":false}');
  await folder.save('bodies/logo.png', shots[0]);
  await folder.save('downloads/1-list.csv', 'title\nOat milk\n');
  await folder.save(RUN_FILES.video, video);
  await folder.save(RUN_FILES.state, '{"cookies":[{"value":"the-session-cookie"}]}');

  await run.add({ type: 'video', startedAt: run.at(0), width: 320, height: 180 });
  await run.act(`open ${SITE}/`, {
    screenshot: 'screenshots/1.png',
    recorded: { kind: 'open', url: SITE },
    outcome: 'navigated',
  });
  await run.add({
    type: 'call',
    call: 1,
    tool: 'browser_act',
    args: { action: 'fill', target: '@3', value: 'Oat milk' },
  });
  await run.act('fill textbox "What is needed?" with "Oat milk"', {
    ...{ screenshot: 'screenshots/2.png', point: { x: 640, y: 216 }, target: '@3', healed: 'by its role and name' },
    recorded: { kind: 'act', action: 'fill', value: 'Oat milk', plan: planOf('textbox', 'What is needed?') },
  });
  await run.add({ type: 'result', call: 1, text: 'changed | tab 1', ms: 130 });
  await run.act('press Enter', { screenshot: 'screenshots/3.png' });
  await run.act('click link "Export"');
  await run.add({
    type: 'download',
    name: 'list.csv',
    url: `${SITE}/list.csv`,
    file: 'downloads/1-list.csv',
    bytes: 15,
  });
  await run.assert('Oat milk', { actual: 'Oat milk' });
  await run.assert('', {
    ...{ what: 'assert screenshot "list"', assertion: { kind: 'screenshot', name: 'list', tolerance: 0.01 } },
    ...{ passed: passes, actual: passes ? 0 : 0.042, screenshot: 'screenshots/3.png' },
    ...(passes ? {} : { baseline: 'screenshots/2.png', diff: 'diffs/diff.png' }),
  });

  await run.log(0.3, 'log', 'Groceries is ready');
  await run.log(1.2, 'warning', 'The field has no label', { source: `${SITE}/app.js:12` });
  await run.log(2.4, 'error', 'TypeError: sync is not a function\n    at save (app.js:40)', { kind: 'uncaught' });
  await run.log(3.1, 'info', 'confirm: Export the list?', { kind: 'dialog' });
  await run.request(0, '/', { type: 'document', ms: 240 });
  await run.request(0.3, '/logo.png', {
    type: 'image',
    mimeType: 'image/png',
    responseBody: 'bodies/logo.png',
    bytes: 24_000,
  });
  await run.request(2.1, '/api/items', {
    ...{ method: 'POST', status: 201, ms: 410, mimeType: 'application/json' },
    ...{ requestBody: 'bodies/order.json', responseBody: 'bodies/saved.json' },
  });
  await run.request(2.3, '/api/sync', { status: 500, mocked: true, ms: 12 });
  await run.request(3.2, '/api/stats', { status: undefined, error: 'net::ERR_FAILED', bytes: undefined });
  await run.finish(
    passes,
    passes ? 'Oat milk is listed, and the export has it.' : 'The page differs from its baseline.',
  );
  return run;
}

export async function goalRun(settings: Settings) {
  const folder = await RunFolder.create(settings, 'Find the price of oat milk');
  const step = {
    step: 1,
    subTask: 'open',
    tool: 'browser_navigate',
    action: 'open groceries.test',
    outcome: 'navigated',
  };
  await folder.append({ type: 'step', step });
  await folder.finish({ success: true, result: 'It costs 1.90.', durationMs: 2400 } as never);
  return folder;
}
