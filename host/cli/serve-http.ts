import { addressClass, hostOf } from '../../shared/guard/hosts.ts';
import { sleep } from '../../shared/waiting.ts';
import { checkFlags, sharesBrowser } from '../mcp/http/confinement.ts';
import { type Binding, startService } from '../mcp/http/service.ts';
import type { ServerOptions } from '../mcp/server.ts';
import { whyNotGemini } from '../store/gemini.ts';
import { END_SIGNALS } from '../store/processes.ts';
import type { Settings } from '../store/setting-table.ts';
import { print } from './output.ts';

const nextSignal = (): Promise<unknown> =>
  new Promise((resolve) => {
    for (const signal of END_SIGNALS) process.on(signal, resolve);
  });

/** Runs the service until a signal, and then drains it. */
export async function serveHttp(settings: Settings, flags: Binding, options: ServerOptions): Promise<never> {
  checkFlags(settings, { ...flags });
  // A fault in one session's work must not end the others.
  process.on('unhandledRejection', (error) => console.error(error));
  const stopping = nextSignal();
  const { url, tokenPlace, drain } = await startService(settings, flags, options);
  const host = hostOf(url) ?? '';
  print(`Tabsight serves MCP at ${url}`);
  print(`Clients send "Authorization: Bearer TOKEN". The token is in ${tokenPlace}`);
  if (sharesBrowser(settings)) print('All sessions share one browser, with its cookies and sign-ins.');
  if (host === '0.0.0.0' || addressClass(host) !== 'loopback')
    print('Other machines may reach this address, and HTTP is not encrypted: put a proxy with TLS before it.');
  const gemini = whyNotGemini(settings);
  if (gemini) print(gemini);
  await stopping;
  print(`Draining: calls at work have ${settings.drainTimeout / 1_000} s to finish.`);
  // npm and a terminal may both pass on one Ctrl-C, so a second signal does not cut this short.
  await drain(sleep(settings.drainTimeout));
  process.exit(0);
}
