import { coversAny } from '../../../shared/guard/hosts.ts';
import type { Grants } from '../../../shared/protocol/launched-link.ts';
import type { Request } from '../../../shared/protocol/messages.ts';
import { runUnattended } from '../guard/circumstances.ts';

const running = new Map<Request, Grants>();

/** The guard knows one set of grants, so while several clients are at work it gets only what all of them give. */
function apply(): void {
  const all = [...running.values()];
  if (!all.length) return;
  const hosts = new Set(all.flatMap(({ allow }) => allow));
  runUnattended({
    throwAway: all.every(({ throwAway }) => throwAway),
    allow: [...hosts].filter((host) => all.every(({ allow }) => coversAny(allow, host))),
  });
}

export async function underGrants<T>(grants: Grants, request: Request, run: () => Promise<T>): Promise<T> {
  running.set(request, grants);
  apply();
  // A hold lasts long and touches no page.
  if (request.method === 'hold') running.delete(request);
  try {
    return await run();
  } finally {
    running.delete(request);
    apply();
  }
}
