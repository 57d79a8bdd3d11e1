/** Writes the reference pages from the tables that the product runs on. With `--check` it only compares. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { commandsPage } from './docs/commands.ts';
import { errorsPage } from './docs/errors.ts';
import { limitsPage } from './docs/limits.ts';
import { envExample, settingsPage } from './docs/settings.ts';
import { toolsPage } from './docs/tools.ts';

const FILES = {
  'docs/commands.md': commandsPage(),
  'docs/errors.md': errorsPage(),
  'docs/limits.md': limitsPage(),
  'docs/settings.md': settingsPage(),
  'docs/tools.md': toolsPage(),
  '.env.example': envExample(),
};

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
const stale = Object.entries(FILES).filter(([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text);

for (const [path, text] of stale) {
  if (!check) writeFileSync(path, text);
  console.log(check ? `${path} is out of date. Run \`npm run docs\`.` : `Wrote ${path}.`);
}
if (!stale.length) console.log('The generated files are up to date.');
process.exitCode = check && stale.length ? 1 : 0;
