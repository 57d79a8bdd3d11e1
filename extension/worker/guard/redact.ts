import type { Message } from '../../../shared/protocol/messages.ts';

const URL_PASSWORD = /(https?:\/\/[^\s/:@"'<>]{0,200}):[^\s/@"'<>]{1,200}@/g;

function clean(value: unknown): unknown {
  // A page can hold half a surrogate pair, which strict JSON readers refuse.
  if (typeof value === 'string') return value.toWellFormed().replace(URL_PASSWORD, '$1:***@');
  if (Array.isArray(value)) return value.map(clean);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clean(item)]));
}

/** The one way out: every reply, error and event passes through here. */
export const redact = (message: Message): Message => clean(message) as Message;
