import type { AsyncEntry } from '@napi-rs/keyring';
import { fail, messageOf } from '../../../shared/failure.ts';
import { abortable } from '../../../shared/waiting.ts';

export const KEYCHAIN_SERVICE = 'tabsight';

const ON_LINUX = process.platform === 'linux' ? ' It needs a Secret Service, and DBUS_SESSION_BUS_ADDRESS.' : '';
const NEXT = `Unlock it.${ON_LINUX} Without a keychain, use --from-env, --from-command or TABSIGHT_SECRET_<NAME>.`;

export async function withKeychain<T>(
  account: string,
  signal: AbortSignal,
  work: (item: AsyncEntry) => Promise<T>,
): Promise<T> {
  try {
    const { AsyncEntry } = await import('@napi-rs/keyring');
    // Left to choose, the library would fall back to the kernel's keyring, which a reboot empties.
    const item = new AsyncEntry(KEYCHAIN_SERVICE, account, { linux: { store: 'secret-service' } });
    return await abortable(work(item), signal);
  } catch (error) {
    signal.throwIfAborted();
    return fail('secret_unavailable', `The keychain cannot be used (${messageOf(error)}).`, NEXT);
  }
}
