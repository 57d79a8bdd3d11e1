import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { typedCommand } from './guide.ts';
import { launchersFor, shellLauncher, shellQuote } from './launchers.ts';
import { clientCommand } from './layout.ts';
import { pretendMachine } from './pretend-machine.ts';

describe.skipIf(process.platform === 'win32')('the shell launcher', () => {
  function scene() {
    const root = mkdtempSync(join(tmpdir(), `Zoë's "$HOME" & 100% *`));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const put = (path, text) => {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), text, { mode: 0o700 });
      return join(root, path);
    };
    const script = put(
      'echo.cjs',
      'console.log(process.env.VIA, process.argv[2], require("fs").readFileSync(0, "utf8"))',
    );
    const addNode = (path, flags = '') =>
      put(path, `#!/bin/sh\nVIA=${path} exec ${shellQuote(process.execPath)} ${flags} "$@"\n`);
    const run = (node) =>
      execFileSync(put('launcher', shellLauncher(join(root, node), script)), ['a b'], {
        input: 'in',
        env: {},
      }).toString();
    return { put, addNode, run };
  }

  test('passes arguments and input to the named Node, whatever is in the path', () => {
    const { addNode, run } = scene();
    addNode('bin/node');
    expect(run('bin/node')).toBe('bin/node a b in\n');
  });

  test.each([
    ['nvm/v20.19.0/bin/node', 'nvm/v18.20.0/bin/node', 'nvm/v24.1.0/bin/node'],
    ['Cellar/node/22.1.0_1/bin/node', 'Cellar/node/20.18.0/bin/node', 'Cellar/node/23.0.0/bin/node'],
  ])('when %s is gone, passes over %s and takes %s', (gone, old, successor) => {
    const { put, addNode, run } = scene();
    const version = /\d+\.\d+\.\d+/.exec(old)[0];
    const disguise = put('old.cjs', `Object.defineProperty(process.versions, 'node', { value: '${version}' })`);
    addNode(old, `--require ${shellQuote(disguise)}`);
    addNode(successor);
    expect(run(gone)).toBe(`${successor} a b in\n`);
  });
});

describe('Windows', () => {
  const home = "C:\\Users\\Zoë O'Neil & Co";

  test('launchers find their script beside themselves and print nothing', () => {
    const [cli, host] = launchersFor(pretendMachine('win32', { home }));
    expect(host.path).toBe(`${home}\\.tabsight\\bin\\tabsight-host.cmd`);
    expect(host.text).toMatch(/^@echo off\r\n[ -~\r\n]*\r\n"%node%" "%script%" %\*\r\n$/);
    expect(host.text).toContain('set "script=%~dp0..\\app\\dist\\native-host.js"');
    expect(host.text).not.toContain('chcp');
    expect(host.text).toContain('cd /d');
    expect(cli.text).not.toContain('cd /d');
  });

  test("signs and letters in Node's path survive cmd.exe", () => {
    const [{ text }] = launchersFor(pretendMachine('win32', { node: `${home}\\100%!\\node.exe` }));
    expect(text).toContain(`DisableDelayedExpansion\r\nchcp 65001 >nul <nul\r\nset "node=${home}\\100%%!\\node.exe"`);
  });

  test('clients get Node itself, and people a command that PowerShell takes', () => {
    const machine = pretendMachine('win32', { home });
    expect(clientCommand(machine)).toEqual([machine.node, `${home}\\.tabsight\\app\\dist\\cli.js`]);
    expect(typedCommand(machine)).toBe("& 'C:\\Users\\Zoë O''Neil & Co\\.tabsight\\bin\\tabsight.cmd'");
  });
});
