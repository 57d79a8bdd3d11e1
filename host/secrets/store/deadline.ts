import { fail } from '../../../shared/failure.ts';
import type { Settings } from '../../store/setting-table.ts';

/** Gives a keychain or a command its time, in which it may be waiting for the user to unlock it. */
export async function inTime<T>(
  what: string,
  { vaultTimeout }: Settings,
  work: (signal: AbortSignal) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const late = AbortSignal.timeout(vaultTimeout);
  try {
    return await work(signal ? AbortSignal.any([signal, late]) : late);
  } catch (error) {
    if (!late.aborted) throw error;
    const cause = `${what} gave no answer in ${vaultTimeout / 1_000} s.`;
    return fail('secret_unavailable', cause, 'Unlock it and try again, or raise --vault-timeout.');
  }
}
