import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StepEntry } from '../../../../shared/test-runs.ts';
import { filePath } from '../ask.ts';
import { CommentButton } from '../comments/composer.tsx';
import { Thread } from '../comments/thread.tsx';
import { Address, Choice, Empty } from '../parts.tsx';
import { picturedSteps, type View } from '../view.ts';
import { Picture } from './picture.tsx';
import { StepResult } from './step.tsx';

const TOGETHER = 'Side by side';

interface Shot {
  name: string;
  file: string;
  /** The step that took it. */
  of: number;
}

/** The pictures that there are of a step. */
function shotsOf({ steps }: View, step: StepEntry): Shot[] {
  const shot = (name: string, file?: string, of = step.step): Shot[] => (file ? [{ name, file, of }] : []);
  if (step.type === 'assert' && (step.baseline || step.diff))
    return [...shot('Baseline', step.baseline), ...shot('Actual', step.screenshot), ...shot('Diff', step.diff)];
  const [pictured, at] = [picturedSteps(steps), steps.indexOf(step)];
  const [before, after] = [step.type === 'action' ? pictured[at - 1] : undefined, pictured[at]];
  return [
    ...(before === after ? [] : shot('Before', before?.screenshot, before?.step)),
    ...shot('After', after?.screenshot, after?.step),
  ];
}

const Together = ({ id, shots, choose }: { id: string; shots: Shot[]; choose(name: string): void }): JSX.Element => (
  <div class="together">
    {shots.map(({ name, file }) => (
      <button key={name} type="button" aria-label={`Enlarge: ${name}`} onClick={() => choose(name)}>
        {name}
        <img src={filePath(id, file)} alt="" />
      </button>
    ))}
  </div>
);

export function ScreenshotPane({ view }: { view: View }): JSX.Element {
  const [wanted, setWanted] = useState('After');
  const { step, feedback } = view;
  if (!step) return <Empty title="No screenshots" />;
  const shots = shotsOf(view, step);
  const compares = shots.length > 1 && step.type === 'assert';
  const shown = shots.find(({ name }) => name === wanted) ?? (compares ? undefined : shots.at(-1));
  const among = [...(compares ? [TOGETHER] : []), ...shots.map(({ name }) => name)];
  // After a navigation, the point is one of a page that has gone.
  const pointed = step.type === 'action' && (shown?.name === 'Before' || step.outcome !== 'navigated');
  return (
    <>
      <div class="tools">
        {among.length > 1 && <Choice label="Picture" among={among} value={shown?.name ?? TOGETHER} set={setWanted} />}
        <span class="where">{step.url && <Address url={step.url} />}</span>
        {shown?.name === 'After' && shown.of !== step.step && <span class="faint">Taken at step {shown.of}</span>}
        {shown && (
          <a href={filePath(view.id, shown.file)} target="_blank" rel="noreferrer">
            Full size
          </a>
        )}
        <CommentButton
          feedback={feedback}
          anchor={{ on: 'step', step: step.step }}
          label={`Comment on step ${step.step}`}
        />
      </div>
      <StepResult step={step} />
      {shown && (
        <Picture
          view={view}
          file={shown.file}
          alt={`${shown.name}, step ${step.step}`}
          step={shown.of}
          pointer={pointed ? step.point : undefined}
        />
      )}
      {compares && !shown && <Together id={view.id} shots={shots} choose={setWanted} />}
      {!shots.length && <Empty title="No screenshot had been taken by this step" />}
      <Thread
        view={view}
        on={(anchor) =>
          'step' in anchor && (anchor.step === step.step || (anchor.on === 'point' && anchor.step === shown?.of))
        }
      />
    </>
  );
}
