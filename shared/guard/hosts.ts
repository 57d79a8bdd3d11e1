import { getDomain } from 'tldts';

export type AddressClass = 'public' | 'loopback' | 'private';

const IPV4 = /^\d+\.\d+\.\d+\.\d+$/;
const MAPPED_IPV4 = /^\[(?:::ffff:|::|64:ff9b::)([\da-f]{1,4}):([\da-f]{1,4})\]$/;
/** Unique local, link-local and site-local. */
const PRIVATE_IPV6 = /^\[(?:f[cd][\da-f]{2}|fe[89a-f][\da-f]):/;
const PRIVATE_NAME = /^[^.]+$|\.(?:local|internal|intranet|lan|corp|home|localdomain|home\.arpa)$/;

export const withoutRootDot = (host: string): string => host.replace(/\.+$/, '');

/** The host that a web address leads to, as the URL parser writes it. Undefined for any other address. */
export function hostOf(url: string): string | undefined {
  const address = url.replace(/^(?:blob|filesystem):/, '');
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname } = new URL(address);
  return /^(?:https?|wss?):$/.test(protocol) ? withoutRootDot(hostname) : undefined;
}

/** What shares cookies, and so a sign-in: `mail.example.co.uk` is of the site `example.co.uk`. */
export const siteOf = (host: string): string =>
  getDomain(host, { allowPrivateDomains: true, validateHostname: false }) ?? host;

export function siteOfUrl(url: string): string | undefined {
  const host = hostOf(url);
  return host && siteOf(host);
}

function classOfIpv4([a = 0, b = 0]: number[]): AddressClass {
  if (a === 127 || a === 0) return 'loopback';
  const local =
    a === 10 ||
    (a === 100 && b >= 64 && b <= 127) ||
    (a === 169 && b === 254) ||
    (a === 172 && b >= 16 && b <= 31) ||
    (a === 192 && b === 168) ||
    (a === 198 && (b === 18 || b === 19)) ||
    a >= 224;
  return local ? 'private' : 'public';
}

/** By the host alone: a public name that resolves to a private address counts as public. */
export function addressClass(host: string): AddressClass {
  if (IPV4.test(host)) return classOfIpv4(host.split('.').map(Number));
  if (/^\[::1?\]$|(?:^|\.)localhost$/.test(host)) return 'loopback';
  const mapped = MAPPED_IPV4.exec(host)?.[1];
  if (mapped) return classOfIpv4([Number.parseInt(mapped, 16) >> 8, Number.parseInt(mapped, 16) & 255]);
  return (host.startsWith('[') ? PRIVATE_IPV6 : PRIVATE_NAME).test(host) ? 'private' : 'public';
}

/** Reads a rule as people write one: `example.com`, `*.example.com`, or an address. Undefined if it names no host. */
export function parseHostRule(typed: string): string | undefined {
  const text = typed.trim().replace(/^(?:(?:https?|wss?|\*):\/\/)?\*?\.?/i, '');
  const bracketed = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(text) ? `[${text}]` : text;
  const host = /\s|^[\w-]+:\/\//.test(text) ? undefined : hostOf(`http://${bracketed}`);
  return host && /^(?:\[.+\]|[\w-]+(?:\.[\w-]+)*)$/.test(host) ? host : undefined;
}

/** A rule covers its host and every host below it, on any port. */
export const covers = (rule: string, host: string): boolean => host === rule || host.endsWith(`.${rule}`);

export const coversAny = (rules: readonly string[], host: string): boolean => rules.some((rule) => covers(rule, host));
