import type { Failure } from '../../shared/failure.ts';

/** Chrome's network error, as a cause and a next step. */
export function loadFailure(error: string, url: string): Failure {
  const host = URL.canParse(url) ? new URL(url).host : 'the site';
  const reason = error.replace('net::', '');
  if (reason === 'ERR_CONNECTION_REFUSED') {
    return {
      code: 'connection_refused',
      message: `${host} refused the connection.`,
      next: 'Check the port, and that the server is running.',
    };
  }
  if (reason.startsWith('ERR_NAME_')) {
    return {
      code: 'unknown_host',
      message: `The name ${host} does not resolve.`,
      next: 'Check its spelling, and the network.',
    };
  }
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
  return {
    code: 'navigation_failed',
    message: `${host} gave no page (${reason}).`,
    next: advice[reason] ?? 'Check the address and the network, then try again.',
  };
}
