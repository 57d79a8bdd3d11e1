import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import { WebSocket } from 'ws';
import { z } from 'zod';
import { fail, messageOf } from '../../shared/failure.ts';
import { MAX_PAYLOAD } from '../bridge/socket.ts';
import { errorCode } from '../store/files.ts';
import { Cdp } from './cdp.ts';

/** A hosted grid may start a browser first. */
const CONNECT_MS = 30_000;

const version = z.object({ webSocketDebuggerUrl: z.url({ protocol: /^wss?$/ }) });

export const isLocal = ({ hostname }: URL): boolean => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);

/** Any part of the address but its host may be a key, and so may what its server says. Neither goes in `cause`. */
export function attachFailed({ host }: URL, cause: string): never {
  const next =
    "Start Chrome with --remote-debugging-port and give its http address, or check the grid's address and key.";
  return fail('attach_failed', `No browser answers at ${host} (${cause}).`, next);
}

function causeOf(error: unknown): string {
  const status = /^Unexpected server response: (\d+)$/.exec(messageOf(error))?.[1];
  if (status) return `status ${status}`;
  const inner = (error as Error).cause ?? error;
  if ((inner as Error).name === 'TimeoutError') return 'it took too long';
  const code = errorCode(inner);
  return typeof code === 'string' ? code : 'no debugging endpoint is there';
}

/** The WebSocket address that an http one leads to. The given login and query go along only to the same host. */
async function socketAddress(given: URL, signal: AbortSignal): Promise<URL> {
  if (given.protocol.startsWith('ws')) return given;
  const { username, password, search } = given;
  const path = given.pathname.replace(/(\/json\/version)?\/?$/, '/json/version');
  const login = Buffer.from(decodePercents(`${username}:${password}`)).toString('base64');
  const headers = username || password ? { authorization: `Basic ${login}` } : undefined;
  const response = await fetch(given.origin + path + search, { headers, signal });
  if (!response.ok) throw new Error(`Unexpected server response: ${response.status}`);
  const found = new URL(version.parse(await response.json()).webSocketDebuggerUrl);
  // A browser behind a forwarded port names itself as it is known on its own machine.
  if (isLocal(found)) {
    Object.assign(found, {
      protocol: given.protocol.replace('http', 'ws'),
      hostname: given.hostname,
      port: given.port,
    });
  }
  return found.host === given.host
    ? Object.assign(found, { username, password, search: found.search || search })
    : found;
}

export interface CdpSocket {
  browser: Cdp;
  unref(): void;
  close(): void;
}

export async function openCdpSocket(url: URL, closing?: AbortSignal): Promise<CdpSocket> {
  const signal = AbortSignal.any([AbortSignal.timeout(CONNECT_MS), ...(closing ? [closing] : [])]);
  let opening: WebSocket | undefined;
  try {
    const socket = new WebSocket(await socketAddress(url, signal), {
      maxPayload: 2 * MAX_PAYLOAD,
      perMessageDeflate: false,
    });
    opening = socket.on('error', () => {});
    let connection: IncomingMessage['socket'] | undefined;
    socket.once('upgrade', (response) => {
      connection = response.socket;
    });
    const browser = new Cdp({
      send: (text) => socket.send(text),
      listen: (onText, onClose) => socket.on('message', (data) => onText(data.toString())).on('close', onClose),
    });
    await once(socket, 'open', { signal });
    return { browser, unref: () => connection?.unref(), close: () => socket.terminate() };
  } catch (error) {
    opening?.terminate();
    closing?.throwIfAborted();
    return attachFailed(url, causeOf(error));
  }
}
