import type { Message } from '../../../shared/protocol/messages.ts';

const URL_PASSWORD = /(https?:\/\/[^\s/?#:@"'<>]{0,200}):(?!\d+[,;|)])[^\s/?#@"'<>]{1,200}@/g;
/** A form that is sent by GET puts its password into the address. */
const QUERY_PASSWORD =
  /([?&][\w.%-]{0,30}(?:passw(?:or[dt])?d?|pwd|passcode|cv[cv]|card[_-]?number)[\w.%-]{0,10}=)[^\s&#"'<>)\]]+/gi;

function clean(value: unknown): unknown {
  // A page can hold half a surrogate pair, which strict JSON readers refuse.
  if (typeof value === 'string')
    return value.toWellFormed().replace(URL_PASSWORD, '$1:***@').replace(QUERY_PASSWORD, '$1***');
  if (Array.isArray(value)) return value.map(clean);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clean(item)]));
}

/** The one way out: every reply, error and event passes through here. */
export const redact = (message: Message): Message => clean(message) as Message;
