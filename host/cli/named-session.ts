import { fail, hasCode, TabsightError } from '../../shared/failure.ts';
import { type SessionRecord, SessionRecords } from '../browser/saved/records.ts';
import { resume, type Slot, save } from '../browser/saved/saving.ts';
import { Session, type SessionOptions } from '../browser/session.ts';
import { withLock } from '../store/locking.ts';
import type { Settings } from '../store/setting-table.ts';

/** The call before this one may be launching the browser. */
const TURN_MS = 120_000;

/** Above all, `--headless` must not lead to the user's own browser. */
function requireSameBrowser({ place, settings: saved }: SessionRecord, settings: Settings): void {
  const { cdpUrl, headless, headed, savedProfile, profile, incognito, session } = settings;
  const other = cdpUrl
    ? place.kind !== 'attached' || place.cdpUrl !== cdpUrl
    : place.kind !== 'launched' && (headless || headed || savedProfile);
  const otherProfile = place.kind === 'connected' && profile && profile.toLowerCase() !== place.profile.toLowerCase();
  if (!other && !otherProfile && (saved.incognito || !incognito)) return;
  const next = 'Give --session with no choice of browser, take another name, or run `tabsight sessions close NAME`.';
  fail(
    'not_allowed',
    `The session "${session}" is saved in another browser or profile than the settings ask for.`,
    next,
  );
}

async function pickUp(slot: Slot, settings: Settings, options: SessionOptions): Promise<Session | undefined> {
  const record = await slot.records.find(slot.name);
  if (record) requireSameBrowser(record, settings);
  return record && resume(record, slot, settings, options).session;
}

/** The user's own browser keeps a named session's tabs with no record. */
async function begin(slot: Slot, settings: Settings, options: SessionOptions): Promise<Session> {
  const session = new Session(settings, { ...options, keepable: true });
  try {
    if ((await session.place()).kind !== 'connected') await save(session, settings, slot);
    return session;
  } catch (error) {
    await session.close();
    if (!(error instanceof TabsightError && hasCode(error, 'not_connected'))) throw error;
    return fail('unknown_session', `No session "${slot.name}" is saved. ${error.message}`, error.next);
  }
}

/** The session that is saved under the settings' name. With `orSave`, a new one is saved there if there is none. */
export async function namedSession(
  settings: Settings,
  options: SessionOptions,
  orSave: boolean,
): Promise<Session | undefined> {
  if (!settings.session) return undefined;
  const slot = { records: SessionRecords.in(settings.home), name: settings.session };
  const found = await pickUp(slot, settings, options);
  if (found || !orSave) return found;
  // Calls that come together must end up in one browser.
  const open = async (): Promise<Session> => (await pickUp(slot, settings, options)) ?? begin(slot, settings, options);
  return withLock(slot.records.pathOf(slot.name), open, TURN_MS);
}
