import { type ChildProcess, fork } from 'node:child_process';
import { homedir } from 'node:os';
import { type Failure, TabsightError } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { ownHello } from '../../shared/protocol/handshake.ts';
import type { Channel, Request } from '../../shared/protocol/messages.ts';
import { type CallOptions, Peer } from '../../shared/protocol/peer.ts';
import type { Log } from '../store/log.ts';

const CRASHED: Failure = {
  code: 'disconnected',
  message: 'The process that does the work ended unexpectedly.',
  next: 'Try again; if it recurs, run `tabsight doctor`.',
};

/** Either end of the channel between a process and the one that it forked. */
export function forkChannel(end: ChildProcess | NodeJS.Process): Channel {
  return {
    send: (message) => void (end.connected && (end as ChildProcess).send(message, () => {})),
    listen: (onMessage, onClose) =>
      void (end as ChildProcess).on('message', onMessage).on('disconnect', onClose).on('error', onClose),
    close: () => void (end.connected && end.disconnect?.()),
  };
}

/** The hub's child that does the popup's work. It starts on first need, and exits when its channel closes. */
export class RunnerProcess {
  readonly #script: string;
  readonly #args: string[];
  readonly #log: Log;
  #peer?: Peer;
  #working = 0;
  #idle?: NodeJS.Timeout;

  constructor(script: string, args: string[], log: Log) {
    [this.#script, this.#args, this.#log] = [script, args, log];
  }

  async forward(request: Request, options: CallOptions): Promise<unknown> {
    const peer = this.#peer && !this.#peer.closed ? this.#peer : this.#start();
    clearTimeout(this.#idle);
    this.#working++;
    try {
      return await peer.forward(request, options);
    } catch (error) {
      throw peer.closed ? new TabsightError(CRASHED) : error;
    } finally {
      if (!--this.#working) this.#idle = setTimeout(() => this.close(), LIMITS.runnerIdleMs).unref();
    }
  }

  close(): void {
    void this.#peer?.close();
  }

  #start(): Peer {
    // This process's stdout is the native port, so the child gets none of it.
    const child = fork(this.#script, this.#args, { cwd: homedir(), stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    this.#log('runner started', { runner: child.pid });
    child.on('exit', (code, signal) => this.#log('runner ended', { runner: child.pid, code, signal }));
    this.#peer = new Peer(forkChannel(child), { hello: ownHello() });
    return this.#peer;
  }
}
