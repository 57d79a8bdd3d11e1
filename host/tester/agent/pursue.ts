import { fail, toFailure } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { RunEvent } from '../../../shared/runs.ts';
import { Adviser } from '../../agent/adviser.ts';
import { withDeadline } from '../../agent/deadline.ts';
import { Passwords } from '../../agent/language/passwords.ts';
import { isFinal, Run, Setback } from '../../agent/run.ts';
import { modelOf } from '../../models/choose.ts';
import type { Model } from '../../models/model.ts';
import { callTool } from '../../runs/context.ts';
import { listSecrets } from '../../secrets/store/secrets.ts';
import { type Ending, endingOf, type TestSession } from '../test-session.ts';
import { withWrongValues } from './deeds.ts';
import { commentsOn, lessonsFor } from './feedback.ts';
import { Judge } from './judge.ts';
import { Onlooker } from './onlooker.ts';
import { passwordsInTest } from './passwords.ts';
import { quoted } from './reading.ts';
import { Disproof, Trial } from './trial.ts';

export interface TestGoal {
  /** As it was typed, with its passwords. */
  goal: string;
  maxSteps?: number;
  maxTokens?: number;
  timeoutMs?: number;
  /** Takes in the run's new comments between steps. */
  liveFeedback?: boolean;
}

const DEFAULTS = { maxSteps: 30, timeoutMs: 30 * 60_000 };

const ALLOW_MORE = 'Allow more with --max-steps, --timeout or --max-tokens.';

/** It declines every question, so that only what the words settle is done. */
const NO_MODEL: Model = {
  name: 'none',
  contextTokens: 0,
  vision: false,
  ask: async () => fail('bad_answer', 'There is no model.', 'Set one up.'),
};

function failureOf(error: unknown, doing: string | undefined, wantedModel: boolean): Ending {
  if (error instanceof Disproof) return { passed: false, summary: error.message };
  const during = doing ? `${quoted(doing)} was not done. ` : '';
  if (error instanceof Setback) return { passed: false, summary: `${during}It was given up, since ${error.message}.` };
  const { code, message, next, evidence } = toFailure(error);
  if (code === 'over_budget') return { passed: false, summary: `${during}${message} ${ALLOW_MORE}` };
  if (isFinal(error) || !doing) return endingOf(error);
  const advice = wantedModel ? `${next} A model might have chosen, but none is set up.` : next;
  const said = evidence ? ` The page's part: ${quoted(evidence)}.` : '';
  return { passed: false, summary: `${message.includes('was not done') ? '' : during}${message} ${advice}${said}` };
}

/** Carries out a test goal from the page that is open, and judges it. It does not throw, and does not finish the run. */
export async function pursueTest(test: TestSession, request: TestGoal): Promise<Ending> {
  const { settings } = test.context;
  const { maxSteps = DEFAULTS.maxSteps, timeoutMs = DEFAULTS.timeoutMs, maxTokens = settings.goalTokens } = request;
  const context = withDeadline(test.context, timeoutMs, ALLOW_MORE);
  let model: Model | undefined;
  let adviser: Adviser | undefined;
  let trial: Trial | undefined;

  async function carryOut(): Promise<Ending> {
    const secrets = (await listSecrets(settings)).map(({ name }) => name);
    const passwords = new Passwords(secrets, passwordsInTest);
    const goal = passwords.conceal(withWrongValues(request.goal));
    test.recorder.conceal(passwords.values);
    model = await modelOf(context);
    adviser = new Adviser(model ?? NO_MODEL, maxTokens, context.signal);
    const { current, tabs } = await callTool(context, 'browser_tabs', { action: 'list' });
    const url = tabs.find(({ tab }) => tab === current)?.url;
    const [inbox, newComments] = [[] as string[], commentsOn(settings, test.id)];
    const refresh = async (): Promise<void> => {
      for (const { text, control } of request.liveFeedback ? await newComments() : []) {
        run.hints.unshift({ text: passwords.conceal(text), control });
        inbox.push(text);
      }
    };
    const note = (text: string): Promise<void> => test.recorder.append({ type: 'note', text });
    const emit = async (event: RunEvent): Promise<void> => {
      if (event.type === 'step') await refresh();
      if (event.type === 'note') await note(event.text);
      if (event.type === 'said') await note(`Took in the comment ${quoted(event.text)}.`);
    };
    const witness = new Onlooker(test.id, context);
    const steps = Math.min(maxSteps, LIMITS.goalSteps);
    const run: Run = new Run({
      context,
      adviser,
      passwords,
      witness,
      url,
      maxSteps: steps,
      emit,
      inbox: () => inbox.splice(0),
    });
    run.hints = (await lessonsFor(settings, url)).map(({ text, control }) => ({
      text: passwords.conceal(text),
      control,
    }));
    if (run.hints.length) await note(`Lines read from this host's memory: ${run.hints.length}.`);
    trial = new Trial(run, witness, new Judge(test, context, witness, model && adviser), secrets);
    await trial.hold(goal, refresh);
    return { passed: true, summary: trial.summary };
  }

  const ending = await carryOut()
    .catch((error) =>
      failureOf(
        context.signal.aborted ? context.signal.reason : error,
        trial?.doing,
        !model && Boolean(adviser?.calls),
      ),
    )
    .finally(context.release);
  return { ...ending, modelCalls: (model && adviser?.calls) ?? 0, tokens: adviser?.tokens ?? { input: 0, output: 0 } };
}
