import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SkillSummary } from '../../../shared/flows.ts';
import { covers, hostOf } from '../../../shared/guard/hosts.ts';
import { plain } from '../../../shared/panel.ts';
import { counted, fold } from '../../../shared/text.ts';
import { focusIfLost, focusOnArrival } from '../focus.ts';
import { Trouble } from '../trouble.tsx';
import { useLoaded, useTask } from '../use-task.ts';
import type { ViewProps } from '../use-worker.ts';
import { Health, KINDS, titleOf } from './labels.tsx';
import { SkillDetail } from './skill-detail.tsx';
import './skills.css';

function matching(skills: SkillSummary[], query: string, host = ''): SkillSummary[] {
  const words = fold(query).split(' ');
  const matches = ({ name, domain, path, kind, health, description, flow }: SkillSummary): boolean => {
    const text = fold(
      [name, domain + path, KINDS[kind], health, description, flow?.goal, ...(flow?.steps ?? [])].join(' '),
    );
    return words.every((word) => text.includes(word));
  };
  const rank = ({ domain, flow }: SkillSummary): number => 2 * Number(!!flow) + Number(covers(domain, host));
  return skills.filter(matches).sort((a, b) => rank(b) - rank(a) || b.usedAt.localeCompare(a.usedAt));
}

export function Skills(view: ViewProps): VNode {
  const { state, call, show, subject } = view;
  const { viewed, recording, job } = state;
  const [[query, setQuery], [left, setLeft]] = [useState(''), useState<string>()];
  const loaded = useLoaded(() => call('skills', {}), [subject, job?.status, state.connection.state]);
  const starting = useTask<unknown>();
  const skills = loaded.value;
  const open = skills?.find(({ id }) => id === subject);
  // The entry that had the focus may have been deleted.
  useEffect(() => focusIfLost(document.getElementById('search')), [skills]);
  function back(): void {
    setLeft(subject);
    show('Skills');
  }
  if (open) return <SkillDetail key={open.id} {...view} skill={open} onChanged={loaded.reload} onBack={back} />;

  const found = matching(skills ?? [], query, hostOf(viewed?.url ?? ''));
  return (
    <section aria-label="Skills" class="skills" aria-busy={loaded.busy}>
      <div class="field">
        <input
          id="search"
          type="search"
          aria-label="Search skills"
          placeholder="Search skills"
          value={query}
          onFocus={() => setLeft(undefined)}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
        <button
          type="button"
          class="record"
          disabled={!viewed || Boolean(recording)}
          onClick={(event) => event.isTrusted && viewed && starting.run(() => call('record', { id: viewed.id }))}
        >
          Record this tab
        </button>
      </div>
      {!viewed && <p class="hint">To record, go to a web page that no agent holds.</p>}
      <Trouble error={starting.error ?? loaded.error} />
      {skills?.length === 0 && (
        <div class="empty">
          <h2>No skills yet</h2>
          <p class="hint">A skill does a task again with no model. Save a run that went well, or record yourself.</p>
        </div>
      )}
      <p aria-live="polite" class={found.length || !skills?.length ? 'spoken' : 'hint'}>
        {query && (found.length ? counted(found.length, 'skill') : 'No skill matches that.')}
      </p>
      <ul class="entries">
        {found.map((skill) => (
          <li key={skill.id}>
            <button
              ref={skill.id === left ? focusOnArrival : undefined}
              type="button"
              class="entry"
              onClick={() => show('Skills', skill.id)}
            >
              <span class="page">
                <bdi>{titleOf(skill)}</bdi>
                <span class="hint">
                  {KINDS[skill.kind] ?? skill.kind} · {skill.flow ? skill.domain : plain(skill.description)}
                </span>
              </span>
              <Health health={skill.health} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
