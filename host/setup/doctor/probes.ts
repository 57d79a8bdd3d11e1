import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fail, messageOf } from '../../../shared/failure.ts';
import { VERSION } from '../../../shared/identity.ts';
import type { HubStatus } from '../../../shared/protocol/methods.ts';
import { within } from '../../../shared/waiting.ts';
import { nativePort } from '../../bridge/native-port.ts';
import { REMOVAL } from '../../store/files.ts';
import { ANSWER_MS, askStatus } from '../hub-status.ts';
import { EXTENSION_ORIGIN } from '../registration.ts';

const EXIT_MS = 2_000;
const ON_WINDOWS = process.platform === 'win32';

/** A program started from the desktop has none of the shell's PATH, so a probe gets none either. */
const desktopEnv = (): NodeJS.ProcessEnv => (ON_WINDOWS ? process.env : { ...process.env, PATH: '/usr/bin:/bin' });

/** Has a talk with a child and ends it. If the talk fails, what the child complained of is the better cause. */
async function probe<T>(what: string, child: ChildProcessWithoutNullStreams, talk: () => Promise<T>): Promise<T> {
  let complaint = '';
  child.stderr.on('data', (data) => (complaint += data));
  child.stdin.on('error', () => {});
  const closed = once(child, 'close').catch((error) => (complaint = messageOf(error)));
  const [outcome] = await Promise.allSettled([talk()]);
  child.stdin.end();
  if ((await within(EXIT_MS, closed)) === undefined) child.kill('SIGKILL');
  if (outcome.status === 'fulfilled') return outcome.value;
  const lines = complaint.trim().split(/\r?\n/);
  const cause = lines.find((line) => /^\w*error\b/i.test(line)) ?? lines[0];
  if (cause) fail('internal', `${what} did not start: ${cause}`, '');
  if (child.exitCode) fail('internal', `${what} ended with status ${child.exitCode}.`, '');
  throw outcome.reason;
}

/** Starts the host as a browser would. It gets a home of its own, so that no client takes the probe for a profile. */
export async function probeHost(launcher: string): Promise<HubStatus> {
  const home = await mkdtemp(join(tmpdir(), 'ts-'));
  const env = { ...desktopEnv(), HOME: home, USERPROFILE: home };
  const child = ON_WINDOWS
    ? spawn(`"${launcher}" ${EXTENSION_ORIGIN}`, { env, shell: true, windowsHide: true })
    : spawn(launcher, [EXTENSION_ORIGIN], { env });
  const port = { ...nativePort(child.stdout, child.stdin), close: () => {} };
  return probe(launcher, child, () => askStatus(port, { profile: 'doctor', browser: 'none' })).finally(() =>
    rm(home, REMOVAL),
  );
}

/** Starts the MCP server as a client would, and returns the version that it gives in its handshake. */
export function probeServer([command = '', ...args]: string[], env: NodeJS.ProcessEnv = {}): Promise<string> {
  const child = spawn(command, args, { env: { ...desktopEnv(), ...env }, windowsHide: true });
  return probe('The server', child, async () => {
    const params = {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'doctor', version: VERSION },
    };
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`);
    const first = await within(ANSWER_MS, createInterface(child.stdout)[Symbol.asyncIterator]().next());
    const version = first?.value?.startsWith('{') && JSON.parse(first.value).result?.serverInfo?.version;
    return version || fail('internal', 'The server did not answer the MCP handshake.', '');
  });
}
