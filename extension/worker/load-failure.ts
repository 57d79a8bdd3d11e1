import { connectionFailure } from '../../shared/connection-failure.ts';
import type { Failure } from '../../shared/failure.ts';

/** Chrome's network error, as a cause and a next step. */
export function loadFailure(error: string, url: string): Failure {
  const host = URL.parse(url)?.host ?? 'the site';
  const reason = error.replace('net::', '');
  if (reason.startsWith('ERR_CERT_')) {
    return {
      code: 'bad_certificate',
      message: `Chrome does not trust the certificate of ${host} (${reason}).`,
      next: 'Only the user can pass that warning.',
    };
  }
  if (reason.endsWith('TIMED_OUT'))
    return { code: 'timeout', message: `${host} did not answer (${reason}).`, next: 'Try again later.' };
  const advice: Record<string, string> = {
    ERR_SSL_PROTOCOL_ERROR: 'The server may not speak https; try the address with http://.',
    ERR_UNSAFE_PORT: 'Chrome never connects to that port; serve on another.',
    ERR_ABORTED: 'The address has no content, or was given up for another; the tab stays where it was.',
    ERR_CACHE_MISS: 'That page came from a form; navigate to the form and send it again.',
  };
  const failure = connectionFailure(reason, host);
  return { ...failure, next: advice[reason] ?? failure.next };
}
