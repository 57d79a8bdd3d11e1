import type { Failure } from './failure.ts';

/** Why a host was not reached, from Chrome's name for the error or from Node's. */
export function connectionFailure(reason: string, host: string): Failure {
  if (reason === 'ERR_CONNECTION_REFUSED' || reason === 'ECONNREFUSED') {
    const next = 'Check the port, and that the server is running.';
    return { code: 'connection_refused', message: `${host} refused the connection.`, next };
  }
  if (/^(?:ERR_NAME_|ENOTFOUND|EAI_)/.test(reason)) {
    const next = 'Check its spelling, and the network.';
    return { code: 'unknown_host', message: `The name ${host} does not resolve.`, next };
  }
  const next = 'Check the address and the network, then try again.';
  return { code: 'navigation_failed', message: `${host} gave no page (${reason}).`, next };
}
