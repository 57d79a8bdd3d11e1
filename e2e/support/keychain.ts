import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Home } from './home.ts';

/** A real Secret Service with its files in the scratch home, on a bus of its own that starts no other service. */
export async function startKeychain(home: Home) {
  const runtime = join(home.path, 'run');
  mkdirSync(runtime, { recursive: true, mode: 0o700 });
  const address = `unix:path=${join(runtime, 'keychain-bus')}`;
  const policy = '<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>';
  const config = join(runtime, 'bus.conf');
  writeFileSync(
    config,
    `<busconfig><listen>${address}</listen><policy context="default">${policy}</policy></busconfig>`,
  );
  const env = { ...home.env, XDG_RUNTIME_DIR: runtime, DBUS_SESSION_BUS_ADDRESS: address };

  const bus = spawn('dbus-daemon', ['--nofork', '--print-address', `--config-file=${config}`], { env });
  await once(bus.stdout, 'data');
  const daemon = spawn('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], { env });
  daemon.stdin.end('made-up');

  const ask = async (path: string, ...call: string[]) => {
    const flags = ['--session', '--print-reply', '--dest=org.freedesktop.secrets'];
    const { stdout } = spawn('dbus-send', [...flags, `/org/freedesktop/secrets${path}`, ...call], { env });
    return (await stdout.toArray()).join('');
  };
  const property = (name: string) =>
    ask(
      '/aliases/default',
      'org.freedesktop.DBus.Properties.Get',
      'string:org.freedesktop.Secret.Collection',
      `string:${name}`,
    );
  const stop = async () => {
    for (const child of [daemon, bus]) if (child.kill()) await once(child, 'exit');
  };
  await expect
    .poll(() => property('Locked'), { timeout: 20_000 })
    .toContain('false')
    .catch((error) => stop().then(() => Promise.reject(error)));

  return {
    env: { DBUS_SESSION_BUS_ADDRESS: address },
    countItems: async () => (await property('Items')).match(/object path/g)?.length ?? 0,
    lock: () =>
      ask('', 'org.freedesktop.Secret.Service.Lock', 'array:objpath:/org/freedesktop/secrets/collection/login'),
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
