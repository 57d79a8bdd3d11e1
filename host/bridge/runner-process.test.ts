import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { RunnerProcess } from './runner-process.ts';

const SCRIPT = `process.on('message', ({ type, id, method }) => {
  if (method === 'crash') process.exit(1);
  if (type === 'request') process.send({ type: 'reply', id, result: process.pid });
});`;

test('one process serves until it crashes or has been idle for long, and then the next request starts another', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'runner-'));
  writeFileSync(join(folder, 'runner.js'), SCRIPT);
  const ended = [];
  const log = (event, { runner }) => event === 'runner ended' && ended.push(runner);
  const runner = new RunnerProcess(join(folder, 'runner.js'), [], log);
  onTestFinished(() => {
    vi.useRealTimers();
    runner.close();
    rmSync(folder, { recursive: true });
  });
  const ask = (method = 'pid') =>
    runner.forward({ type: 'request', id: 'a', method, deadline: Date.now() + 15_000 }, {});
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });

  const first = await ask();
  vi.advanceTimersByTime(LIMITS.runnerIdleMs - 1);
  expect(await ask()).toBe(first);
  await expect(ask('crash')).rejects.toThrow('ended unexpectedly');
  const second = await ask();
  vi.advanceTimersByTime(LIMITS.runnerIdleMs);
  vi.useRealTimers();
  await vi.waitFor(() => expect(ended).toEqual([first, second]), 10_000);
  expect([first, second]).not.toContain(await ask());
});
