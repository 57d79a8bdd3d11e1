/**
 * `node scripts/bootstrap.js NAME [arguments]` installs the dependencies if need be, then runs scripts/NAME.ts.
 * It runs before anything is installed, so it is plain JavaScript and imports only Node's own modules.
 */
import { existsSync, readFileSync } from 'node:fs';
import { run, say } from './workshop/run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/** @type {(path: string) => Packages} */
const lockedPackages = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/**
 * npm keeps a lock file of what it installed, so an install by hand counts as well as ours.
 * @returns {boolean}
 */
function isInstalled() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

try {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    throw new Error(`Tabsight needs Node 20.19 or newer, and this is ${process.version}. See https://nodejs.org.`);
  }
  if (!isInstalled()) {
    say('Installing the dependencies');
    // The flags undo what an outer `npm install --global` or NODE_ENV=production hands down.
    run('npm ci --ignore-scripts --include=dev --global=false --no-audit --no-fund --loglevel=error');
  }
  const { register } = await import('tsx/esm/api');
  register();
  const [name] = process.argv.splice(2, 1);
  await import(`./${name}.ts`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
