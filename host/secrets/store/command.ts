import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { fail } from '../../../shared/failure.ts';
import { abortable } from '../../../shared/waiting.ts';
import { errorCode } from '../../store/files.ts';
import { withoutSecrets } from '../../store/secret-variables.ts';
import { checkedValue, readValue } from './value.ts';

const NEXT = 'Run it yourself to see why; a password manager may be locked.';

/** What a secret's command prints. Its output, its errors and its arguments may each hold a secret: none is quoted. */
export async function runCommand(
  name: string,
  [program, ...args]: [string, ...string[]],
  signal: AbortSignal,
): Promise<string> {
  const what = `The command of the secret ${name}`;
  // The working folder is the client's choice, and must not decide what a relative path means.
  const options = { cwd: homedir(), env: withoutSecrets(process.env), windowsHide: true };
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'exit').then(
    ([status, by]) => {
      if (status !== 0) fail('secret_unavailable', `${what} ended with ${by ?? `status ${status}`}.`, NEXT);
    },
    (error) => fail('secret_unavailable', `${what} did not start (${errorCode(error)}).`, 'Set the secret again.'),
  );
  const printed = readValue(child.stdout).then(async (text) => {
    // A command that failed has usually printed nothing, and its status says more than that.
    if (child.stdout.readableEnded) await ended;
    return checkedValue(text, `What the command of the secret ${name} printed`, 'secret_unavailable');
  });
  try {
    return (await abortable(Promise.all([printed, ended]), signal))[0];
  } finally {
    child.kill('SIGKILL');
    child.stdout.destroy();
  }
}
