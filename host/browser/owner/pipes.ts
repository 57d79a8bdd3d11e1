import { type ChildProcess, execFile, type SpawnOptions, spawn } from 'node:child_process';
import { closeSync, constants, existsSync, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { promisify } from 'node:util';
import { errorCode } from '../../store/files.ts';
import { Cdp } from '../cdp.ts';

/**
 * A browser exits when its debugging pipe closes. Given two FIFOs that it holds open both ways, it never sees that
 * happen, and the next owner can open them again. Windows has no FIFOs, so there a browser ends with its owner.
 */
export const HAS_FIFOS = process.platform !== 'win32';

const { O_NONBLOCK, O_RDONLY, O_RDWR, O_WRONLY } = constants;

const fifosIn = (folder: string): [string, string] => [join(folder, 'commands'), join(folder, 'answers')];

function overPipes(commands: Writable, answers: Readable): Cdp {
  // Ends whatever a killed owner had half written.
  commands.write('{}\0');
  return new Cdp({
    send: (text) => commands.write(`${text}\0`),
    listen(onText, onClose) {
      let begun = '';
      commands.on('error', onClose);
      answers.on('error', onClose).on('close', onClose).setEncoding('utf8');
      answers.on('data', (read: string) => {
        const [first = '', ...later] = read.split('\0');
        const texts = [begun + first, ...later];
        begun = texts.pop() ?? '';
        for (const text of texts) onText(text);
      });
    },
  });
}

/** Undefined if no browser reads them. */
function openCommands(folder: string): number | undefined {
  try {
    return openSync(fifosIn(folder)[0], O_WRONLY | O_NONBLOCK);
  } catch (error) {
    if (['ENXIO', 'ENOENT'].includes(errorCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** Proof that the browser lives, which a process id is not. */
export function pipesAreRead(folder: string): boolean {
  const fd = openCommands(folder);
  if (fd !== undefined) closeSync(fd);
  return fd !== undefined;
}

export function reopenPipes(folder: string): Cdp | undefined {
  const fd = openCommands(folder);
  if (fd === undefined) return undefined;
  const answers = new Socket({ fd: openSync(fifosIn(folder)[1], O_RDONLY | O_NONBLOCK), writable: false });
  return overPipes(new Socket({ fd, readable: false }), answers);
}

export interface Piped {
  browser: Cdp;
  /** Only the first owner has it. */
  child?: ChildProcess;
}

/** Starts the browser, with its error output in `log`. */
export async function spawnOnPipes(
  folder: string,
  [executable, flags]: [string, string[]],
  { env, log }: Pick<SpawnOptions, 'env'> & { log: string },
): Promise<Required<Piped>> {
  const fifos = HAS_FIFOS ? fifosIn(folder) : [];
  if (!fifos.every(existsSync))
    await promisify(execFile)('mkfifo', ['-m', '600', ...fifos], { env: { PATH: `${env?.PATH}:/usr/bin:/bin` } });
  const [errors, ...ends] = [openSync(log, 'w', 0o600), ...fifos.map((fifo) => openSync(fifo, O_RDWR))];
  try {
    const reopened = reopenPipes(folder);
    const pipes = HAS_FIFOS ? ends : (['pipe', 'pipe'] as const);
    const child = spawn(executable, flags, { env, detached: HAS_FIFOS, stdio: ['ignore', 'ignore', errors, ...pipes] });
    // One that cannot be started closes its pipes too.
    child.on('error', () => {});
    return { child, browser: reopened ?? overPipes(child.stdio[3] as Writable, child.stdio[4] as Readable) };
  } finally {
    for (const fd of [errors, ...ends]) closeSync(fd);
  }
}
