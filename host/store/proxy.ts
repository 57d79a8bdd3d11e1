import { unescape as decodePercents } from 'node:querystring';
import type { ProxyLogin } from '../../shared/protocol/launched-link.ts';

export interface ProxyAddress {
  /** Without the user and password, so it may be shown. */
  server: string;
  login?: ProxyLogin;
}

/** The password runs to the last `@`, so it may hold any character without escapes. */
const PROXY = /^(?:(https?|socks[45]):\/\/)?(?:([^:/]*)(?::(?!\/\/)(.*))?@)?([^\s/@?#;,=]+)\/?$/i;

/** Undefined for what is no proxy address, and for SOCKS with a user, whom Chrome cannot sign in. */
export function parseProxy(text: string): ProxyAddress | undefined {
  const [, scheme = 'http', username, password = '', host] = PROXY.exec(text) ?? [];
  if (!host || !URL.canParse(`http://${host}`)) return undefined;
  const server = `${scheme.toLowerCase()}://${host}`;
  if (username === undefined) return { server };
  if (server.startsWith('socks')) return undefined;
  return { server, login: { username: decodePercents(username), password: decodePercents(password) } };
}
