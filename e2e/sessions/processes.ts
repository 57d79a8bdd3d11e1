import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '../support/fixtures.ts';
import type { Home } from '../support/home.ts';

const LIBRARY = pathToFileURL(join(import.meta.dirname, '../../dist/index.js'));

/** Runs programs as one user. With their temporary folder in the home, all that they start has it in its arguments. */
export function processesOf(home: Home) {
  const scratch = join(home.path, 'tmp');
  mkdirSync(scratch, { recursive: true });
  const env = { TMPDIR: scratch };

  const running = (pattern = /./) =>
    execFileSync('ps', ['-axww', '-o', 'pid=,args='], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(scratch) && pattern.test(line))
      .map((line) => Number.parseInt(line, 10));

  /** A program with the library as `t`, which reports through `say`. */
  function start(source: string, more: Record<string, string> = {}) {
    const head = `import * as t from '${LIBRARY}'; const say = (value) => console.log(JSON.stringify(value));`;
    const child = spawn(process.execPath, ['--input-type=module', '-e', head + source], {
      cwd: home.work,
      env: { ...home.env, ...env, ...more },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return { child, closed: once(child, 'close'), next: async () => JSON.parse((await lines.next()).value) };
  }

  const folders = () => readdirSync(scratch).filter((name) => name.startsWith('tabsight-'));

  return {
    start,
    /** What a program says, once it has ended by itself. */
    async program(source: string, more?: Record<string, string>) {
      const { next, closed } = start(source, more);
      const said = await next();
      expect(await closed).toEqual([0, null]);
      return said;
    },
    command: (...args: string[]) => home.run(args, env),
    running,
    owners: () => running(/^\s*\d+ \S*node\S* \S*owner\.js/),
    standbys: () => running(/^\s*\d+ \/bin\/sh -c read/),
    browsers: () => running(/^(?!.*--type=).*--remote-debugging-pipe/),
    recordPath: (name: string) => join(home.path, '.tabsight/sessions', `${name}.json`),
    environmentOf: (pid: number) => readFileSync(`/proc/${pid}/environ`, 'utf8'),
    async expectNothingLeft() {
      await expect.poll(() => [running(), folders()], { timeout: 20_000, intervals: [100] }).toEqual([[], []]);
    },
  };
}

export const test = base.extend<{ user: ReturnType<typeof processesOf> }>({
  user: async ({ home }, use) => {
    const user = processesOf(home);
    await use(user);
    // After a failure.
    for (const pid of user.owners()) process.kill(pid);
    await user.expectNothingLeft();
  },
});
