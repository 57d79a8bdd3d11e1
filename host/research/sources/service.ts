import type { z } from 'zod';
import { fail } from '../../../shared/failure.ts';
import { tryJson } from '../../../shared/text.ts';
import type { Ask, Net, Reply } from '../net/net.ts';

/** A source's server, and what goes with every request to it. */
export interface Service extends Pick<Ask, 'headers' | 'laterBy'> {
  name: string;
  /** The setting that holds `base`. */
  variable: string;
  base: string;
  /** Limits with the same `of` share one count. */
  limit: { requests: number; perMs: number; of?: string };
  net: Net;
}

export const paceOf = ({ name, base, limit: { requests, perMs, of = '' } }: Service) => ({
  key: `${name} ${base} ${of}`,
  requests,
  perMs,
});

const isPage = (body: string): boolean => /^\s*<(?!\?xml|feed\b)/i.test(body);

/** The body is not quoted, since a server may repeat a key in it. */
export function badReply({ name, variable }: Service, body: string): never {
  const [problem, next] = isPage(body)
    ? ['a block page or some other web page', 'Try later or from another network']
    : ['something that cannot be read', 'Try again'];
  return fail('bad_reply', `${name} answered with ${problem}.`, `${next}, and check ${variable}.`);
}

export async function ask(service: Service, path: string, own: Partial<Ask> = {}): Promise<Reply> {
  const { name, variable, base, net, laterBy } = service;
  const { accept = [] } = own;
  const reply = await net.fetch({
    ...own,
    url: base + path,
    service: true,
    pace: paceOf(service),
    headers: { ...service.headers, ...own.headers },
    accept: [...accept, 403],
    laterBy,
  });
  if (reply.status !== 403 || accept.includes(403)) return reply;
  if (isPage(reply.text())) badReply(service, reply.text());
  return fail('http_error', `${name} refused the request with 403.`, `Try later, and check ${variable} and any key.`);
}

export function readJson<Shape extends z.ZodType>(service: Service, body: string, shape: Shape): z.output<Shape> {
  return shape.safeParse(tryJson(body)).data ?? badReply(service, body);
}
