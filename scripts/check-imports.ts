import { readdirSync, readFileSync } from 'node:fs';
import { importProblems } from './workshop/import-rules.ts';

const files = ['shared', 'host', 'extension']
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.[jt]sx?$/.test(file));
const problems = files.flatMap((file) => importProblems(file, readFileSync(file, 'utf8')));

console.log(problems.join('\n') || `The imports of ${files.length} files keep to the rules.`);
process.exitCode = problems.length ? 1 : 0;
