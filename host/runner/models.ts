import { fail, toFailure } from '../../shared/failure.ts';
import type { ModelChoices, ModelStatus } from '../../shared/runner.ts';
import { modelFor } from '../models/choose.ts';
import { chatModels, DEFAULT_OLLAMA_MODEL, installedModels } from '../models/ollama-server.ts';
import { saveSettings } from '../store/save-settings.ts';
import type { Settings } from '../store/setting-table.ts';
import { loadSettings } from '../store/settings.ts';

/** No key leaves this process. */
export async function modelStatus(settings: Settings): Promise<ModelStatus> {
  const provider = settings.llmProvider ?? 'ollama';
  try {
    return { provider, name: (await modelFor(settings))?.name };
  } catch (error) {
    return { provider, problem: toFailure(error) };
  }
}

export async function modelChoices({ ollamaBaseUrl: url }: Settings): Promise<ModelChoices> {
  const models = await chatModels(url, await installedModels(url));
  return { installed: models.map(({ name, size }) => ({ name, size })), recommended: DEFAULT_OLLAMA_MODEL };
}

export async function chooseModel(name: string, settings: Settings): Promise<ModelStatus> {
  if (!(await modelChoices(settings)).installed.some((model) => model.name === name))
    fail('model_unavailable', `Ollama has no chat model ${JSON.stringify(name)}.`, 'Choose another.');
  await saveSettings(settings.home, { llmProvider: 'ollama', ollamaModel: name });
  const saved = await loadSettings();
  if (saved.llmProvider !== 'ollama' || saved.ollamaModel !== name) {
    const next = 'Start the browser without LLM_PROVIDER and OLLAMA_MODEL.';
    fail('bad_settings', "The choice is saved, but a variable in the browser's environment overrides it.", next);
  }
  return modelStatus(saved);
}
