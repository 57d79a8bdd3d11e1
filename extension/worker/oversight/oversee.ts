import { toFailure } from '../../../shared/failure.ts';
import { hostOf } from '../../../shared/guard/hosts.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import type { Admitted } from '../guard/admit.ts';
import type { Lease } from '../tabs/lease.ts';
import { logActivity } from './activity.ts';
import { unlessStopped } from './stop.ts';
import { describeFailureCode, describeRequest, describeSuccess } from './wording.ts';

type Run = (options: Required<CallOptions>) => Promise<unknown>;

const KEPT_OBSERVATIONS = 10;
/** What touches no page and is no news to the user. */
const UNSEEN = ['hold', 'endRecording'];
/** What is not about the current tab. */
const SITELESS = ['exportState', 'borrow', 'record', 'deniedSites'];

/** Each session's latest observations, from which the log learns what a ref is called. */
const observations = new WeakMap<Lease, string[]>();

/** A stopped client may still list its tabs, and leave. */
const isHousekeeping = ({ method, params }: Admitted): boolean =>
  method === 'release' || (method === 'tabs' && params.action === 'list');

function hostConcerned(lease: Lease, request: Admitted): string | undefined {
  const { method, params } = request;
  if ('url' in params && params.url) return hostOf(params.url);
  if (isHousekeeping(request) || SITELESS.includes(method)) return undefined;
  return hostOf(lease.find(('tab' in params && params.tab) || undefined)?.loading.url ?? '');
}

/** Runs a request so that Stop ends it and the activity log has it. */
export async function oversee(
  lease: Lease,
  request: Admitted,
  options: Required<CallOptions>,
  run: Run,
): Promise<unknown> {
  if (UNSEEN.includes(request.method)) return run(options);
  const [shown, site] = [observations.get(lease) ?? [], hostConcerned(lease, request)];
  const entry = { client: lease.record.client, what: describeRequest(request, shown), site };
  try {
    const result = await (isHousekeeping(request)
      ? run(options)
      : unlessStopped(options.signal, (signal) => run({ ...options, signal })));
    const { text, url = '', outcome } = (result ?? {}) as Partial<Receipt>;
    if (text) observations.set(lease, [text, ...(observations.get(lease) ?? [])].slice(0, KEPT_OBSERVATIONS));
    logActivity({ ...entry, site: site ?? hostOf(url), ...describeSuccess(outcome) });
    return result;
  } catch (error) {
    logActivity({ ...entry, ...describeFailureCode(toFailure(error).code) });
    throw error;
  }
}
