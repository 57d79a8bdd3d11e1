import type { Command } from 'commander';
import { fail, TabsightError, toFailure } from '../../../shared/failure.ts';
import type { TestResult } from '../../../shared/test-runs.ts';
import { parseWebUrl } from '../../../shared/urls.ts';
import { readMocks } from '../../runs/record/mocks.ts';
import { readTestRun } from '../../runs/test-runs.ts';
import type { Settings } from '../../store/setting-table.ts';
import { loadSettings, type SettingOptions } from '../../store/settings.ts';
import { concealGoal } from '../../tester/agent/passwords.ts';
import { pursueTest } from '../../tester/agent/pursue.ts';
import { parseTime } from '../../tester/app/options.ts';
import { openTestBrowser } from '../../tester/test-browser.ts';
import { carryOut, type Ending, type TestSession } from '../../tester/test-session.ts';
import { createDispatcher } from '../../tools/dispatcher.ts';
import { mayBeFile } from '../../tools/preview.ts';
import { hideArguments } from '../hide-logins.ts';
import { print } from '../output.ts';
import { appOf, lacksDisplay, NO_DISPLAY_NOTICE, type RunFlags } from './flags.ts';
import { prompt } from './prompt.ts';
import { type Report, reportOn } from './report.ts';

export interface TestFlags extends RunFlags, SettingOptions {
  url?: string;
  goal?: string;
  maxSteps?: string;
  timeout?: string;
  maxTokens?: string;
  llm?: string;
  liveFeedback?: boolean;
  mock?: string;
  authStateLoad?: string;
  authStateSave?: string;
}

function countOf(given: string | undefined, flag: string): number | undefined {
  if (given === undefined || /^\s*0*[1-9]\d{0,9}\s*$/.test(given)) return given === undefined ? given : Number(given);
  return fail('invalid_argument', `${flag} is ${JSON.stringify(given)}.`, 'Give a whole number from 1 up.');
}

/** The flags for the model hold for whichever provider is used, Ollama too. */
async function settingsOf({ llm, ...flags }: TestFlags): Promise<Settings> {
  const settings = await loadSettings({ llmProvider: llm, ...flags });
  const storageState = flags.authStateLoad ?? settings.storageState;
  const llmProvider = settings.llmProvider ?? (flags.llmApiKey ? 'openai' : undefined);
  if (llmProvider && llmProvider !== 'ollama') return { ...settings, llmProvider, storageState };
  const ollamaModel = (flags.llmModel && settings.llmModel) || settings.ollamaModel;
  const ollamaBaseUrl = (flags.llmBaseUrl && settings.llmBaseUrl?.replace(/\/v1$/, '')) || settings.ollamaBaseUrl;
  return { ...settings, storageState, ollamaModel, ollamaBaseUrl };
}

function deadlineOf(ms: number): AbortSignal {
  const late = new AbortController();
  const failure = {
    code: 'timeout',
    message: 'The test ran out of time.',
    next: 'Allow more with --timeout.',
  } as const;
  setTimeout(() => late.abort(new TabsightError(failure)), ms).unref();
  return late.signal;
}

async function test(flags: TestFlags, stray: string[], report: Report): Promise<TestResult> {
  const { goal, liveFeedback, updateBaselines } = flags;
  if (stray.length) fail('invalid_argument', 'test takes only flags.', 'Put the goal in quotes, after --goal.');
  const url = flags.url?.trim() || fail('invalid_argument', 'test needs --url.', 'Give the page to start on.');
  if (!mayBeFile(url)) parseWebUrl(url);
  if (goal?.trim() === '') fail('invalid_argument', '--goal is empty.', 'Give a goal, or leave it out for the prompt.');
  const [maxSteps, maxTokens] = [countOf(flags.maxSteps, '--max-steps'), countOf(flags.maxTokens, '--max-tokens')];
  const timeoutMs = flags.timeout === undefined ? undefined : parseTime(flags.timeout, '--timeout');
  const settings = await settingsOf(flags);
  const mocks = flags.mock === undefined ? undefined : await readMocks(flags.mock);
  const named = Boolean(flags.profile || flags.cdpUrl || flags.savedProfile);
  if (!named && lacksDisplay(settings)) print(NO_DISPLAY_NOTICE, process.stderr);

  const signal = goal || !timeoutMs ? report.signal : AbortSignal.any([report.signal, deadlineOf(timeoutMs)]);
  const options = { app: appOf(flags, url), saveState: flags.authStateSave, named };
  const browser = await openTestBrowser({ settings, createDispatcher, signal }, options);
  const work = (session: TestSession): Promise<Ending> =>
    goal
      ? pursueTest(session, { goal, maxSteps, maxTokens, timeoutMs, liveFeedback })
      : prompt(session, flags.json ? process.stderr : process.stdout);
  try {
    const recording = { goal: report.name, url, mocks, state: browser.state, updateBaselines, onEntry: report.onEntry };
    const result = await carryOut(browser.context, recording, work);
    // A password may have been recognised only when it was typed.
    const kept = await readTestRun(settings, result.id).catch(() => undefined);
    report.name = kept?.goal ?? 'tabsight test';
    if (result.error) return result;
    return await browser.saveState().then(
      () => result,
      (error) => ({ ...result, passed: false, error: toFailure(error) }),
    );
  } finally {
    await browser.close();
  }
}

export function runTestCommand({ goal }: TestFlags, command: Command): Promise<void> {
  const flags: TestFlags = command.optsWithGlobals();
  const name = goal ? concealGoal(goal) : 'Test from the prompt';
  if (goal && name !== goal) hideArguments(flags, [goal, name]);
  return reportOn('tabsight test', flags, (report) => test(flags, command.args, Object.assign(report, { name })));
}
