import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ModelChoices, ModelStatus } from '../../shared/runner.ts';
import { CopyCommand } from './copy-command.tsx';
import { Trouble } from './trouble.tsx';
import { useLoaded, useTask } from './use-task.ts';
import type { ViewProps } from './use-worker.ts';

const HOSTED: Partial<Record<ModelStatus['provider'], string>> = {
  openai: 'an OpenAI-compatible endpoint',
  anthropic: 'Anthropic',
};

interface Props extends ModelChoices {
  current?: string;
  onChoose(name: string): void;
}

function Installed({ installed, recommended, current, onChoose }: Props): VNode {
  if (!installed.length)
    return (
      <>
        <p>Ollama has no chat model yet. This fetches one:</p>
        <CopyCommand command={`ollama pull ${recommended}`} />
      </>
    );
  const chosen = installed.find(({ name }) => name === current || name === `${current}:latest`)?.name;
  return (
    <select
      id="model"
      aria-label="Model"
      value={chosen ?? ''}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      {!chosen && (
        <option value="" disabled>
          Choose a model
        </option>
      )}
      {installed.map(({ name, size }) => (
        <option key={name} value={name}>
          {name} ({(size / 1e9).toFixed(1)} GB)
        </option>
      ))}
    </select>
  );
}

export function ModelSetting({ call }: Pick<ViewProps, 'call'>): VNode {
  const status = useLoaded(() => call('model', {}), []);
  const [choices, saving] = [useTask<ModelChoices>(), useTask<string>()];
  const { provider, name, problem } = status.value ?? {};
  const hosted = provider && HOSTED[provider];
  const look = (): void => void choices.run(() => call('modelChoices', {}));
  // With the model turned off, no server is contacted unasked.
  useEffect(() => void (provider === 'ollama' && look()), [provider]);
  const choose = (wanted: string): Promise<void> =>
    saving.run(() => call('chooseModel', { name: wanted }).then(() => wanted)).then(status.reload);

  return (
    <section aria-labelledby="model-title" class="model" aria-busy={status.busy || choices.busy}>
      <h2 id="model-title">Model</h2>
      {hosted && name && (
        <p>
          <b>{name}</b>, at {hosted}. The text of pages is sent there.
        </p>
      )}
      {provider === 'none' && <p>Turned off. Saved flows and table export work without one.</p>}
      {choices.value && <Installed {...choices.value} current={name} onChoose={choose} />}
      <Trouble error={status.error ?? saving.error ?? choices.error ?? problem} />
      {provider && !hosted && !choices.value?.installed.length && (provider === 'none' || !choices.busy) && (
        <button type="button" class="look-for-models" onClick={look}>
          Look for Ollama’s models
        </button>
      )}
      <p class="hint" aria-live="polite">
        {saving.value && !saving.busy && `Saved: the next goal uses ${saving.value}. `}
        Other providers and their keys are set with <code>tabsight configure</code>
      </p>
    </section>
  );
}
