import { connectionFailure } from '../../../shared/connection-failure.ts';
import { messageOf, TabsightError } from '../../../shared/failure.ts';

const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;

function rootOf(error: unknown): unknown {
  if (error instanceof TabsightError || !(error instanceof Error)) return error;
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner ? rootOf(inner) : error;
}

export const tooSlow = (host: string): TabsightError =>
  new TabsightError({
    code: 'timeout',
    message: `${host} did not answer in time.`,
    next: 'Try again later, or raise --fetch-timeout or --research-timeout.',
  });

/** Node's network error, as a cause and a next step. */
export function networkFault(error: unknown, host: string): TabsightError {
  const root = rootOf(error);
  if (root instanceof TabsightError) return root;
  const { code: given, name } = (root ?? {}) as { code?: unknown; name?: string };
  const reason = typeof given === 'string' ? given : messageOf(root).slice(0, 100);
  const fault = (code: TabsightError['code'], message: string, next: string): TabsightError =>
    new TabsightError({ code, message, next });
  if (name === 'TimeoutError' || /TIMEOUT|TIMEDOUT/.test(reason)) return tooSlow(host);
  if (name === 'AbortError' && typeof given !== 'string')
    return fault('cancelled', `The request to ${host} was cancelled.`, 'Ask again.');
  if (UNTRUSTED.test(reason)) {
    const next = 'If you trust its issuer, name that in NODE_EXTRA_CA_CERTS.';
    return fault('bad_certificate', `The certificate of ${host} is not trusted (${reason}).`, next);
  }
  return new TabsightError(connectionFailure(reason, host));
}
