/** A run of what a client does through the browser tools itself. */

import type { AssertRequest } from '../../shared/assert-request.ts';
import { fail } from '../../shared/failure.ts';
import type { PageHeader } from '../../shared/page-model.ts';
import type { TestEntry } from '../../shared/test-runs.ts';
import type { ToolArguments } from '../../shared/tools/index.ts';
import type { Recorded } from '../../shared/tools/recorded-tests.ts';
import { isWebUrl } from '../../shared/urls.ts';
import type { Session } from '../browser/session.ts';
import { callTool, type RunContext } from '../runs/context.ts';
import { concealGoal } from './agent/passwords.ts';
import { exportState } from './test-browser.ts';
import { TestSession } from './test-session.ts';

type Args = Omit<ToolArguments<'record_run'>, 'action'>;

const BEGAN_OPEN = 'The page was open already. A replay loads it afresh, without what was done in it before.';

const tests = new WeakMap<Session, TestSession>();

async function openPage(context: RunContext, tab?: number): Promise<PageHeader | undefined> {
  const { tabs, current } = await callTool(context, 'browser_tabs', tab ? { action: 'select', tab } : {});
  return tabs.find((each) => each.tab === current && isWebUrl(each.url));
}

/** The first step of every run is to open its page, which here has been done. */
async function noteOpened({ recorder }: TestSession, { tab, url }: PageHeader): Promise<void> {
  const facts = { what: `open ${url}`, startedAt: new Date().toISOString(), ms: 0, tab, url };
  await recorder.addStep({ type: 'action', ...facts, recorded: { kind: 'open', url }, outcome: 'navigated' });
  await recorder.append({ type: 'note', text: BEGAN_OPEN });
}

async function start({ url, goal, tab }: Args, call: RunContext): Promise<Recorded> {
  const { session, settings } = call;
  const earlier = tests.get(session);
  if (earlier && !earlier.context.signal.aborted)
    fail('invalid_argument', `The run ${earlier.id} is being recorded.`, 'Finish it first.');
  await earlier?.finish({ passed: false, summary: '' });
  if (settings.incognito) fail('not_allowed', 'An incognito session keeps no runs.', 'Leave out --incognito.');
  const page = await openPage(call, tab);
  // What a throw-away browser has signed in to by now is what a replay needs. A person's own sign-ins are never copied.
  const isThrowAway = session.launched && !settings.savedProfile;
  const state = isThrowAway && (page || settings.storageState) ? await exportState(call) : undefined;
  let placed = Boolean(url ?? page);
  const onEntry = (entry: TestEntry): void => {
    if (placed || entry.type !== 'action' || entry.recorded.kind !== 'open') return;
    placed = true;
    tests
      .get(session)
      ?.recorder.folder.amend({ url: entry.recorded.url })
      .catch(() => {});
  };
  // The run outlasts this call.
  const context = { ...call, signal: undefined, onProgress: undefined };
  const options = { goal: concealGoal(goal ?? 'Test by a client'), url: url ?? page?.url, state, onEntry };
  const test = await (url ? TestSession.start(context, options) : TestSession.begin(context, options));
  tests.set(session, test);
  if (!url && page) await noteOpened(test, page);
  return { id: test.id, url: options.url, tab: url ? undefined : page?.tab };
}

export async function recordRun({ action, ...args }: ToolArguments<'record_run'>, call: RunContext): Promise<Recorded> {
  if (action === 'start') return start(args, call);
  const test =
    tests.get(call.session) ??
    fail('invalid_argument', 'No run is being recorded.', 'Call record_run with the action start first.');
  if (action === 'assert') {
    const { step, what, passed, actual, diff, tab } = await test.assert(args as AssertRequest);
    return { id: test.id, step, what, passed, actual, diff, tab };
  }
  tests.delete(call.session);
  const { passed = true, summary = passed ? 'Passed.' : 'Failed.' } = args;
  return test.finish({ passed, summary });
}
