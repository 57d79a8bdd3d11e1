import type { LookupFunction } from 'node:net';
import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { remembering } from '../../../shared/collections.ts';
import { fail } from '../../../shared/failure.ts';
import { addressClass, covers, parseHostRule } from '../../../shared/guard/hosts.ts';
import { resolve, resolvePublic } from '../../bridge/addresses.ts';
import { type ProxyAddress, parseProxy } from '../../store/proxy.ts';
import type { Settings } from '../../store/setting-table.ts';

/** The socket connects to the very addresses that `find` gave, so a name cannot change between check and use. */
function agentOn(find: typeof resolve): Agent {
  const lookup: LookupFunction = (host, _options, done) =>
    find(host).then(
      (found) => done(null, found),
      (error) => done(error, []),
    );
  return new Agent({ connect: { lookup, autoSelectFamily: true } });
}

/** Two pools, so that a connection to a private address never serves a request that may not go there. */
const toPublic = agentOn(resolvePublic);
const toAnywhere = agentOn(resolve);
const proxyAgent = remembering((setting: string): ProxyAgent => {
  const { server, login } = parseProxy(setting) as ProxyAddress;
  if (server.startsWith('socks4'))
    fail('not_allowed', 'Only a browser can use a SOCKS4 proxy.', 'Give --proxy an HTTP or SOCKS5 one.');
  const token = login && `Basic ${Buffer.from(`${login.username}:${login.password}`).toString('base64')}`;
  return new ProxyAgent({ uri: server, token, proxyTunnel: false });
});

/** As in Chrome, loopback goes round the proxy unless the list has `<-loopback>`. */
export function isProxied({ proxy, proxyBypass = '' }: Settings, host: string): boolean {
  const entries = proxyBypass.split(/[,;]/).map((entry) => entry.trim());
  if (!proxy || (addressClass(host) === 'loopback' && !entries.includes('<-loopback>'))) return false;
  return !entries.flatMap((entry) => parseHostRule(entry) ?? []).some((rule) => covers(rule, host));
}

export function routeTo(settings: Settings, host: string, mayBePrivate: boolean): Dispatcher {
  if (settings.proxy && isProxied(settings, host)) return proxyAgent(settings.proxy);
  return mayBePrivate ? toAnywhere : toPublic;
}
