import type { CallOptions } from '../../../shared/protocol/peer.ts';
import { RUNNER_PREFIX, type RunnerMethod, type RunnerParams, type RunnerResults } from '../../../shared/runner.ts';
import type { Link } from '../link/link.ts';
import { newSession } from './seat.ts';

export const askRunner = <Name extends RunnerMethod>(
  link: Link,
  method: Name,
  params: RunnerParams<Name>,
  { session = newSession(), ...options }: CallOptions & { session?: string } = {},
): Promise<RunnerResults[Name]> =>
  link.ask(session, RUNNER_PREFIX + method, params, options) as Promise<RunnerResults[Name]>;
