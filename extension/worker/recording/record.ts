import { fail, hasCode } from '../../../shared/failure.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { abortable, within } from '../../../shared/waiting.ts';
import { unattended } from '../guard/circumstances.ts';
import { refitGates } from '../guard/gate.ts';
import { holding } from '../sharing/holds.ts';
import type { Errand } from '../work.ts';
import { followDownloads } from './downloads.ts';
import { networkOf } from './logs.ts';
import { Studio } from './pictures/studio.ts';
import { type Recording, recordings, tell } from './recordings.ts';

/** A frozen page must not keep a run from ending. */
const FLUSH_MS = 5_000;

/** By session: how to end its recording, and when that is done. */
const running = new Map<string, { end(): void; ended: Promise<unknown> }>();

/** Where the user may be signed in, a mock would be the client's script on their site, and a cookie their sign-in. */
function asAllowed(options: Params<'record'>): Params<'record'> {
  const throwAway = unattended()?.throwAway === true;
  if (options.mocks.length && !throwAway)
    fail(
      'not_allowed',
      'Mocks are only for a throw-away browser, and this one may be signed in.',
      'Use --headless or --headed, with no --saved-profile.',
    );
  return { ...options, bodies: options.bodies ?? throwAway, credentials: options.credentials && throwAway };
}

async function keep(recording: Recording, until: Promise<unknown>, signal: AbortSignal): Promise<void> {
  const { lease, options } = recording;
  const refit = async (): Promise<unknown> => options.mocks.length && within(FLUSH_MS, refitGates(lease));
  recordings.set(lease.record.session, recording);
  const studio = new Studio(lease, options.id, (event) => tell(lease, { is: 'picture', event }));
  const leaveDownloads = followDownloads(recording);
  try {
    await refit();
    tell(lease, { is: 'begun' });
    await until;
  } finally {
    networkOf(recording).flush();
    const linkBroke = hasCode(signal.reason, 'disconnected');
    await Promise.all([studio.stop(linkBroke), within(FLUSH_MS, Promise.all(recording.pending))]);
    recordings.delete(lease.record.session);
    leaveDownloads();
    await refit();
  }
}

async function endRecording({ lease }: Errand): Promise<null> {
  const earlier = running.get(lease.record.session);
  earlier?.end();
  await earlier?.ended;
  return null;
}

/** A session has one recording, so a new one ends the one before. */
async function record(errand: Errand, params: Params<'record'>): Promise<null> {
  const options = asAllowed(params);
  const { lease, signal } = errand;
  const { session } = lease.record;
  while (running.has(session)) await endRecording(errand);
  const { promise, resolve: end } = Promise.withResolvers<void>();
  const until = abortable(promise, signal);
  // It may end while it is still being set up.
  until.catch(() => {});
  const keeping = holding(lease, () =>
    keep({ lease, options, began: Date.now(), secrets: new Set(options.secrets), pending: new Set() }, until, signal),
  );
  running.set(session, { end, ended: keeping.catch(() => {}).then(() => running.delete(session)) });
  await keeping;
  return null;
}

export const RECORDING_PERFORMERS = { record, endRecording };
