import type { VNode } from 'preact';
import type { SkillSummary } from '../../../shared/flows.ts';
import { plain } from '../../../shared/panel.ts';
import { counted } from '../../../shared/text.ts';
import { BackButton } from '../back-button.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { WebLink } from '../markdown/web-link.tsx';
import { Trouble } from '../trouble.tsx';
import { useTask } from '../use-task.ts';
import type { ViewProps } from '../use-worker.ts';
import { when } from '../wording.ts';
import { Health, KINDS, titleOf } from './labels.tsx';
import { RunFlow } from './run-flow.tsx';
import { Secrets } from './secrets.tsx';

interface Props extends ViewProps {
  skill: SkillSummary;
  onChanged(): void;
  onBack(): void;
}

export function SkillDetail({ skill, onChanged, onBack, ...view }: Props): VNode {
  const { id, kind, domain, example, description, parts: regions, flow, successes, failures, usedAt } = skill;
  const { call, state } = view;
  const task = useTask<string>();

  async function highlight(tabId: number): Promise<string> {
    const found = await call('highlight', { id: tabId, regions });
    return found
      ? `Outlined ${found} of ${regions.length} on the page.`
      : 'None of them is on this page. Open the page that it was learned on.';
  }
  async function refresh(): Promise<string> {
    await call('refreshSkill', { id });
    onChanged();
    return 'Learned again.';
  }
  async function remove(): Promise<string> {
    await call('deleteSkill', { id });
    onBack();
    return '';
  }

  return (
    <section aria-labelledby="skill" class="skill">
      <div class="row">
        <h2 id="skill">{titleOf(skill)}</h2>
        <Health health={skill.health} />
        <BackButton onBack={onBack} />
      </div>
      <p class="hint">
        {KINDS[kind] ?? kind} learned on <WebLink url={example}>{domain}</WebLink> ·{' '}
        {successes + failures
          ? `worked ${counted(successes, 'time')}, failed ${failures} · last used ${when(usedAt)}`
          : 'not used yet'}
      </p>
      {flow?.goal && (
        <p>
          A goal like <q>{flow.goal}</q> runs it too.
        </p>
      )}
      {flow ? (
        <ol class="plan numbered" aria-label="Its steps">
          {flow.steps.map((line, index) => (
            <li key={index}>{plain(line)}</li>
          ))}
        </ol>
      ) : (
        <div class="plan">
          <p>{plain(description)}</p>
          {regions.map((region) => (
            <p key={region.name} class="hint">
              <b>{plain(region.name)}</b> <code>{region.selector}</code>
            </p>
          ))}
        </div>
      )}
      {flow && <Secrets secrets={flow.secrets} />}
      {flow && <RunFlow {...view} flow={flow} />}
      <div class="actions">
        {regions.length > 0 && (
          <button
            type="button"
            class="highlight"
            disabled={!state.viewed}
            onClick={() => task.run(() => highlight(state.viewed?.id ?? -1))}
          >
            Highlight on this page
          </button>
        )}
        {kind !== 'flow' && (
          <button
            type="button"
            class="refresh"
            aria-disabled={task.busy}
            onClick={() => task.busy || task.run(refresh)}
          >
            Refresh
          </button>
        )}
        <ConfirmButton what="this skill" onConfirm={() => task.run(remove)} />
      </div>
      <p aria-live="polite" class="hint">
        {task.busy ? 'Working…' : task.value}
      </p>
      <Trouble error={task.error} />
    </section>
  );
}
