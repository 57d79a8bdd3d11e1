import { fail } from '../../shared/failure.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import { POPUP_CLIENT, type Report } from '../../shared/runner.ts';
import { readHubRecords } from '../bridge/hub-records.ts';
import { dial } from '../bridge/socket.ts';
import type { Link } from '../browser/choose-link.ts';
import { Session } from '../browser/session.ts';
import type { RunContext } from '../runs/context.ts';
import { hubsFolder } from '../store/places.ts';
import { loadSettings } from '../store/settings.ts';
import { createDispatcher } from '../tools/dispatcher.ts';

export interface RunnerContext extends RunContext {
  report(report: Report): void;
}

/** By its id, since two profiles may have one name. */
async function linkToHub(id: string): Promise<Link> {
  const hub =
    (await readHubRecords(hubsFolder())).find((record) => record.id === id) ??
    fail('not_connected', 'The Tabsight host has lost its record.', 'Reload Tabsight at chrome://extensions.');
  return { channel: await dial(hub), place: { kind: 'connected', profile: hub.profile } };
}

/** The settings are read anew for each request, without those that choose a browser or a working folder. */
export async function openContext(hub: string, id: string, call: Required<CallOptions>): Promise<RunnerContext> {
  const inThisBrowser = { profile: undefined, storageState: undefined, proxy: undefined, cdpUrl: undefined };
  // A session that has a name keeps its tabs when it closes. The extension gives them to the user.
  const own = { headless: false, headed: false, project: false, session: id };
  const settings = { ...(await loadSettings()), ...inThisBrowser, ...own };
  return {
    settings,
    session: new Session(settings, { clientName: POPUP_CLIENT, given: { id, link: () => linkToHub(hub) } }),
    signal: call.signal,
    report: (said) => call.onProgress(JSON.stringify(said)),
    createDispatcher,
  };
}
