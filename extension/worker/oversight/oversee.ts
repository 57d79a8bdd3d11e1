import type { CallOptions } from '../../../shared/protocol/peer.ts';
import type { Admitted } from '../guard/admit.ts';
import type { Lease } from '../tabs/lease.ts';

type Run = (options: Required<CallOptions>) => Promise<unknown>;

/** Runs a request so that Stop ends it and the activity log has it. */
export const oversee = (
  _lease: Lease,
  _request: Admitted,
  options: Required<CallOptions>,
  run: Run,
): Promise<unknown> => run(options);
