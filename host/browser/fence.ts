/**
 * A SOCKS5 proxy that keeps a browser from loopback and private addresses. Every connection of a page passes it,
 * whatever made it, and it connects to the very address that it checked, so a name cannot change its answer between.
 */

import type { LookupAddress } from 'node:dns';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { connectionFailure } from '../../shared/connection-failure.ts';
import { fail, hasCode, messageOf, TabsightError } from '../../shared/failure.ts';
import { coversAny, hostOf, parseHostRule } from '../../shared/guard/hosts.ts';
import { portOf } from '../../shared/urls.ts';
import { isPublic, resolve } from '../bridge/addresses.ts';
import { errorCode } from '../store/files.ts';
import { turnOn } from '../store/service-settings.ts';

const GREETING = Buffer.from([5, 0]);
const replyOf = (status: number): Buffer => Buffer.from([5, status, 0, 1, 0, 0, 0, 0, 0, 0]);
const [GRANTED, FAILED] = [replyOf(0), replyOf(1)];
/** Version 5, connect, by name. Chrome sends an address as a name too. */
const CONNECT_BY_NAME = 0x05_01_00_03;
const PROXY_FAULT = /(?:net::)?ERR_SOCKS_\w+/;
const KEPT_FAULTS = 50;

export interface Openings {
  hosts: string[];
  /** Addresses from the settings, whose host is open on that port alone. */
  services: string[];
}

async function take(socket: Socket, length: number): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(length);
    if (bytes) return bytes;
    await once(socket, 'readable');
  }
}

const takeCounted = async (socket: Socket): Promise<Buffer> => take(socket, (await take(socket, 1)).readUInt8());

async function readTarget(socket: Socket): Promise<{ host: string; port: number }> {
  if ((await take(socket, 1)).readUInt8() !== 5) throw new Error('not SOCKS5');
  await takeCounted(socket);
  socket.write(GREETING);
  if ((await take(socket, 4)).readUInt32BE() !== CONNECT_BY_NAME) throw new Error('not a connection by name');
  const name = (await takeCounted(socket)).toString();
  const host = hostOf(`http://${name.includes(':') && !name.startsWith('[') ? `[${name}]` : name}`);
  if (!host) throw new Error('not a host');
  return { host, port: (await take(socket, 2)).readUInt16BE() };
}

function refuse(host: string): never {
  const cause = `${host} is a loopback or private address, and those are off over HTTP.`;
  return fail('needs_approval', cause, turnOn(`--allow ${host}`));
}

const faultOf = (error: unknown, host: string): TabsightError =>
  error instanceof TabsightError
    ? error
    : new TabsightError(connectionFailure(errorCode(error) ?? messageOf(error), host));

export class Fence {
  readonly #openings: Openings;
  readonly #sockets = new Set<Socket>();
  readonly #faults: { host: string; error: TabsightError }[] = [];
  #server?: Promise<Server>;

  constructor(openings: Openings) {
    this.#openings = openings;
  }

  /** It listens from the first call on. */
  async address(): Promise<string> {
    this.#server ??= this.#listen();
    return `socks5://127.0.0.1:${((await this.#server).address() as AddressInfo).port}`;
  }

  open(url: string): void {
    const { origin } = new URL(url);
    if (!this.#openings.services.includes(origin)) this.#openings.services.push(origin);
  }

  async explain(answer: Promise<unknown>): Promise<unknown> {
    const reply = await answer.catch((error) => {
      const isOurs = hasCode(error, 'navigation_failed') && PROXY_FAULT.test(error.message);
      throw (isOurs && this.#faultAt(`http://${error.message.split(' ')[0]}`)) || error;
    });
    const { url = '', notes } = (reply ?? {}) as { url?: string; notes?: string[] };
    const fault = notes?.some((note) => PROXY_FAULT.test(note)) && this.#faultAt(url);
    if (!fault) return reply;
    return {
      ...(reply as object),
      notes: notes?.map((note) => note.replace(PROXY_FAULT, () => `${fault.message} ${fault.next}`)),
    };
  }

  async close(): Promise<void> {
    (await this.#server)?.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  /** After a redirect the browser may name the address that it began with, which has no fault. */
  #faultAt(url: string): TabsightError | undefined {
    return (this.#faults.find(({ host }) => host === hostOf(url)) ?? this.#faults[0])?.error;
  }

  async #listen(): Promise<Server> {
    const server = createServer({ noDelay: true }, (socket) => {
      this.#serve(this.#hold(socket)).catch(() => socket.destroy());
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return server;
  }

  #hold(socket: Socket): Socket {
    this.#sockets.add(socket);
    return socket.on('error', () => {}).once('close', () => this.#sockets.delete(socket));
  }

  async #serve(browser: Socket): Promise<void> {
    const { host, port } = await readTarget(browser);
    try {
      const addresses = await this.#resolve(host, port);
      const options = { host: 'checked', port, noDelay: true, autoSelectFamily: true };
      const site = this.#hold(connect({ ...options, lookup: (_name, _options, done) => done(null, addresses) }));
      await once(site, 'connect');
      browser.write(GRANTED);
      pipeline(browser, site, browser, () => {});
    } catch (error) {
      this.#faults.unshift({ host, error: faultOf(error, host) });
      this.#faults.splice(KEPT_FAULTS);
      browser.end(FAILED).resume();
    }
  }

  async #resolve(host: string, port: number): Promise<LookupAddress[]> {
    const { hosts, services } = this.#openings;
    const isOpen =
      coversAny(hosts, host) || services.some((url) => hostOf(url) === host && portOf(new URL(url)) === port);
    if (!isOpen && !isPublic(host)) refuse(host);
    const addresses = await resolve(host);
    const mayReach = ({ address }: LookupAddress): boolean =>
      isPublic(address) || hosts.includes(parseHostRule(address) ?? '');
    if (!isOpen && !addresses.every(mayReach)) refuse(host);
    return addresses;
  }
}
