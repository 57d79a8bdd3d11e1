import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { say } from './run.js';
import { installFromSystem } from './system-packages.ts';

/** The release whose import of safetensors is known to work, built without GPU libraries. */
const CONDA_PACKAGE = 'ollama=0.24.0=cpu*';
const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

const find = (command: string): string | undefined => which.sync(command, { nothrow: true }) ?? undefined;

function fromCondaForge(prefix: string): void {
  const client = CONDA_CLIENTS.map(find).find(Boolean);
  if (!client) return;
  say(`Installing Ollama from conda-forge into ${prefix}`);
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge'];
  spawnSync(client, [...args, CONDA_PACKAGE], { stdio: ['ignore', 2, 2] });
}

/** The path of `ollama`, which is installed if the machine has none. */
export function provideOllama(cache: string): string {
  const prefix = join(cache, 'ollama');
  const own = join(prefix, 'bin', 'ollama');
  const present = (): string | undefined => (existsSync(own) ? own : find('ollama'));
  if (!present()) fromCondaForge(prefix);
  if (!present()) installFromSystem('ollama');
  const program = present();
  if (program) return program;
  throw new Error('Ollama could not be installed. Get it from https://ollama.com/download, or install micromamba.');
}
