import type { JSX } from 'preact';
import type { SelectorPlan } from '../../../../shared/targets/plan.ts';
import type { AssertEntry, Assertion, StepEntry } from '../../../../shared/test-runs.ts';
import { filePath } from '../ask.ts';
import { CommentButton } from '../comments/composer.tsx';
import { Thread } from '../comments/thread.tsx';
import { Address, Empty, Facts, Icon, Trouble } from '../parts.tsx';
import { secondsInto, type View } from '../view.ts';
import { clock, duration, percent } from '../wording.ts';
import { CallDetail, callOf } from './transcript.tsx';

const quoted = (value: unknown): string => JSON.stringify(value) ?? 'nothing';

function wanted(assertion: Assertion): string {
  switch (assertion.kind) {
    case 'text':
      return `the text ${quoted(assertion.text)}`;
    case 'url':
      return `an address with ${quoted(assertion.part)}`;
    case 'visible':
      return `a visible ${assertion.target}`;
    case 'value':
      return `the value ${quoted(assertion.value)}`;
    case 'count':
      return `${assertion.count} of ${assertion.target}`;
    case 'screenshot':
      return `the baseline ${quoted(assertion.name)}, give or take ${percent(assertion.tolerance)}`;
  }
}

function found({ assertion, actual }: AssertEntry): string {
  if (assertion.kind === 'screenshot' && typeof actual === 'number') return `${percent(actual)} of the pixels differ`;
  if (typeof actual === 'boolean' && assertion.kind !== 'value') return actual ? 'it was there' : 'it was not there';
  return `the page had ${quoted(actual)}`;
}

const AssertResult = ({ step }: { step: AssertEntry }): JSX.Element => (
  <p class={`result ${step.passed ? 'passed' : 'failed'}`}>
    <Icon name={step.passed ? 'passed' : 'failed'} />
    <span>
      <strong>{step.passed ? 'Held.' : 'False.'}</strong> Expected {step.assertion.not && 'not to find '}
      {wanted(step.assertion)}
      {step.actual !== undefined && `; ${found(step)}`}.
    </span>
  </p>
);

export const StepResult = ({ step }: { step: StepEntry }): JSX.Element | undefined =>
  step.type === 'assert' ? <AssertResult step={step} /> : step.error && <Trouble failure={step.error} />;

function planOf(step: StepEntry): SelectorPlan | undefined {
  const holder = step.type === 'assert' ? step.assertion : step.recorded;
  return 'plan' in holder ? holder.plan : undefined;
}

const spelled = (parts: object): string =>
  Object.entries(parts)
    .map(([part, text]) => (['css', 'xpath', 'role', 'attribute'].includes(part) ? text : quoted(text)))
    .join(' ');

const Selectors = ({ plan }: { plan: SelectorPlan }): JSX.Element => (
  <>
    <h2>How the element is found again, best first</h2>
    <ol class="selectors">
      {plan.selectors.map(({ by, score: _score, within, position, ...rest }, at) => (
        <li key={at}>
          <span class="tag">{by}</span>
          <code>{spelled(rest)}</code>
          {within && <span class="faint"> within {spelled(within)}</span>}
          {position && <span class="faint">{` number ${position.index + 1} of ${position.of}`}</span>}
        </li>
      ))}
    </ol>
  </>
);

export function StepPane({ view }: { view: View }): JSX.Element {
  const { run, step, feedback } = view;
  if (!step) return <Empty title="No step was recorded" />;
  const action = step.type === 'action' ? step : undefined;
  const [plan, call] = [planOf(step), callOf(run.entries, step)];
  const act = action?.recorded.kind === 'act' ? action.recorded : undefined;
  return (
    <>
      <div class="tools">
        <h2 class="title">{`Step ${step.step}: ${step.what}`}</h2>
        <CommentButton
          feedback={feedback}
          anchor={{ on: 'step', step: step.step }}
          label={`Comment on step ${step.step}`}
        />
      </div>
      <StepResult step={step} />
      <div class="sheet">
        <Facts
          facts={{
            Outcome: action?.error?.code ?? action?.outcome,
            Target: action?.target,
            Value: action?.recorded.kind === 'secret' ? 'A secret, which is not recorded' : act?.value,
            Uploaded: act?.files?.map((file) => (
              <p key={file}>
                <a href={filePath(view.id, file)} download>
                  {file.split('/').at(-1)}
                </a>
              </p>
            )),
            Healed: step.healed,
            Pointer: action?.point && `${Math.round(action.point.x)}, ${Math.round(action.point.y)}`,
            Began: clock(secondsInto(run, step.startedAt)),
            Took: duration(step.ms),
            Tab: action?.opened === undefined ? step.tab : `${step.tab ?? 'none'}, then ${action.opened}`,
            Address: step.url && <Address url={step.url} />,
          }}
        />
        {plan && <Selectors plan={plan} />}
        {call && (
          <>
            <h2>The call of {call.tool}</h2>
            <CallDetail call={call} entries={run.entries} />
          </>
        )}
      </div>
      <Thread view={view} on={(anchor) => 'step' in anchor && anchor.step === step.step} />
    </>
  );
}
