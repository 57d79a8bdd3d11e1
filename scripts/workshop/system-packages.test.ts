import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { installFromSystem } from './system-packages.ts';

/** Leaves only these shell scripts on PATH, and gives a way to read how they were called. */
function onlyPrograms(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'tabsight-path-'));
  const log = join(folder, 'log');
  for (const [name, body] of Object.entries({ sudo: '"$@"', env: '/usr/bin/env "$@"', ...programs })) {
    writeFileSync(join(folder, name), `#!/bin/sh\necho "${name} $*" >> "${log}"\n${body}`, { mode: 0o755 });
  }
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.stubEnv('PATH', folder);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return () => readFileSync(log, 'utf8');
}

describe.skipIf(process.platform === 'win32')('installFromSystem', () => {
  test('installs with apt even when refreshing its lists fails', () => {
    const calls = onlyPrograms({ 'apt-get': 'test "$1" = install' });
    expect(installFromSystem('browser')).toBe(true);
    expect(calls()).toMatch(/^apt-get update.*^apt-get install -y -qq chromium$/ms);
  });

  test('says so when the install fails', () => {
    const calls = onlyPrograms({ dnf: 'exit 1' });
    expect(installFromSystem('xvfb')).toBe(false);
    expect(calls()).toContain('dnf install -y xorg-x11-server-Xvfb');
  });

  test('says so when there is no package manager', () => {
    onlyPrograms({});
    expect(installFromSystem('browser')).toBe(false);
  });
});
