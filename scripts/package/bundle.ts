import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run, say } from '../workshop/run.js';
import { bundleManifest } from './bundle-manifest.ts';
import { mcpbScript } from './mcpb.ts';

/** The keychain's native module, for each system that the one bundle may be opened on. */
const KEYRINGS: string[] = [
  'darwin-arm64',
  'darwin-x64',
  'linux-arm64-gnu',
  'linux-x64-gnu',
  'win32-arm64-msvc',
  'win32-x64-msvc',
].map((system) => `node_modules/@napi-rs/keyring-${system}`);

/** The library's types, Tesseract's builds for web pages, and the English data that is not the one in use. */
const LEFT_OUT = [
  '/dist/types',
  '/dist/.sources',
  '/node_modules/tesseract.js/dist',
  '/node_modules/tesseract.js-core/*.wasm.js',
  '/node_modules/@tesseract.js-data/eng/4.0.0',
];

/** npm skips a locked package that names another system, so in this copy of the lock file the keyrings name none. */
function installDependencies(stage: string): void {
  const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  for (const path of KEYRINGS) {
    lock.packages[path] = { ...lock.packages[path], os: undefined, cpu: undefined, libc: undefined };
  }
  writeFileSync(join(stage, 'package-lock.json'), JSON.stringify(lock));
  run('npm ci --prefix . --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error', stage);
  // They are optional, so npm passes over a failed download in silence.
  const missing = KEYRINGS.find((path) => !existsSync(join(stage, path)));
  if (missing) throw new Error(`npm did not install ${missing}. Check that the registry answers, and try again.`);
}

/** Packs dist/ with the locked run-time dependencies. The packer validates the manifest first. */
export function writeBundle(file: string): void {
  const stage = mkdtempSync(join(tmpdir(), 'tabsight-bundle-'));
  try {
    for (const path of ['dist', 'docs', 'package.json', 'README.md', 'LICENSE']) {
      cpSync(path, join(stage, path), { recursive: true });
    }
    cpSync('dist/extension/icon/128.png', join(stage, bundleManifest.icon));
    writeFileSync(join(stage, 'manifest.json'), JSON.stringify(bundleManifest, null, 2));
    writeFileSync(join(stage, '.mcpbignore'), LEFT_OUT.join('\n'));
    say("Installing the bundle's dependencies");
    installDependencies(stage);
    const packer = mcpbScript();
    say('Validating and packing the bundle');
    // Its stdout lists every file, so that is shown only on a failure.
    execFileSync(process.execPath, [packer, 'pack', stage, file], { encoding: 'utf8', maxBuffer: 1 << 26 });
  } catch (error) {
    console.error((error as { stdout?: string }).stdout ?? '');
    throw error;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
