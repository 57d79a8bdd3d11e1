import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyApp } from './app-copy.ts';
import { layoutOf } from './layout.ts';
import { thisMachine } from './machine.ts';

/** A package as npx leaves it: one dependency hoisted and linked, which needs another version of the other. */
function scene() {
  const root = mkdtempSync(join(tmpdir(), 'tabsight-test-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const cache = join(root, 'cache');
  const put = (path, text = '') => {
    mkdirSync(dirname(join(cache, path)), { recursive: true });
    writeFileSync(join(cache, path), text);
  };
  const pack = (folder, dependencies, source) => {
    put(`${folder}/package.json`, JSON.stringify({ dependencies, optionalDependencies: { absent: '*' } }));
    put(`${folder}/index.js`, `module.exports = ${source}`);
  };
  pack('node_modules/tabsight', { first: '*', second: '*' });
  pack('node_modules/second', {}, '2');
  pack('store/node_modules/first', { second: '*' }, 'require("second")');
  pack('store/node_modules/second', { first: '*' }, '1');
  symlinkSync(join(cache, 'store/node_modules/first'), join(cache, 'node_modules/first'), 'junction');
  const build = (path, text) => put(`node_modules/tabsight/dist/${path}`, text);
  build('cli.js', 'console.log(require("first") + " " + require("second"))');
  build('native-host.js');
  build('extension/manifest.json');
  const layout = layoutOf({ ...thisMachine(), home: root });
  const run = () => execFileSync(process.execPath, [layout.cliScript]).toString().trim();
  return { cache, build, layout, run, install: () => copyApp(join(cache, 'node_modules/tabsight/dist'), layout) };
}

test('the copy runs once the cache is gone, and can set itself up again', async () => {
  const { cache, layout, run, install } = scene();
  await install();
  rmSync(cache, { recursive: true });
  rmSync(layout.extension, { recursive: true });
  expect(await copyApp(dirname(layout.cliScript), layout)).toBe(false);
  expect(run()).toBe('1 2');
  expect(readdirSync(layout.extension)).toEqual(['manifest.json']);
});

test('an upgrade is reported and leaves nothing of the old build', async () => {
  const { cache, build, layout, install } = scene();
  build('extension/old.js');
  expect([await install(), await install()]).toEqual([false, false]);
  rmSync(join(cache, 'node_modules/tabsight/dist/extension/old.js'));
  expect(await install()).toBe(true);
  expect(existsSync(join(layout.extension, 'old.js'))).toBe(false);
});

test('a copy that fails half way leaves the earlier one whole', async () => {
  const { cache, build, layout, run, install } = scene();
  await install();
  build('cli.js', 'console.log("new")');
  rmSync(join(cache, 'node_modules/second'), { recursive: true });
  await expect(install()).rejects.toThrow('The package second');
  expect(run()).toBe('1 2');
  expect(readdirSync(layout.root).sort()).toEqual(['app', 'extension']);
});
