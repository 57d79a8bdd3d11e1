import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Call } from '../../../shared/panel-calls.ts';
import { fold } from '../../../shared/text.ts';
import { focusOnArrival } from '../focus.ts';
import { useLoaded } from '../use-task.ts';

interface Props {
  busy: boolean;
  call: Call;
  onSave(named: { name: string; replace: boolean }): void;
}

export function NameForm({ busy, call, onSave }: Props): VNode {
  const [name, setName] = useState('');
  const skills = useLoaded(() => call('skills', {}), []).value ?? [];
  const replace = skills.some((skill) => skill.kind === 'flow' && fold(skill.name) === fold(name));
  function save(event: Event): void {
    event.preventDefault();
    if (!busy) onSave({ name, replace });
  }
  return (
    <form onSubmit={save}>
      <label for="skill-name">Name of the skill</label>
      <div class="field">
        <input
          ref={focusOnArrival}
          id="skill-name"
          required
          pattern=".*\S.*"
          autocomplete="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="primary" aria-disabled={busy}>
          {replace ? 'Replace it' : 'Save'}
        </button>
      </div>
      <p aria-live="polite" class="amiss">
        {replace && 'A flow has that name already.'}
      </p>
    </form>
  );
}
