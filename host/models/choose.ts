import type { Settings } from '../store/setting-table.ts';
import type { Model } from './model.ts';
import type { Provider } from './provider.ts';

const opened = new WeakMap<Settings, Model>();

async function localProvider(settings: Settings): Promise<Provider | undefined> {
  const { llmProvider, ollamaBaseUrl, ollamaModel } = settings;
  const { bestInstalled, DEFAULT_OLLAMA_MODEL, localModels } = await import('./ollama-server.ts');
  const { openOllama } = await import('./ollama.ts');
  if (llmProvider && ollamaModel) return openOllama(settings, ollamaModel);
  const installed = await localModels(ollamaBaseUrl);
  const name = installed && (ollamaModel ?? (await bestInstalled(ollamaBaseUrl, installed)));
  // Only a user who chose Ollama is told what is missing.
  return name || llmProvider ? openOllama(settings, name ?? DEFAULT_OLLAMA_MODEL) : undefined;
}

async function providerFor(settings: Settings): Promise<Provider | undefined> {
  if (settings.llmProvider === 'none') return undefined;
  if (settings.llmProvider === 'openai') return (await import('./openai.ts')).openOpenAi(settings);
  if (settings.llmProvider === 'anthropic') return (await import('./anthropic.ts')).openAnthropic(settings);
  return localProvider(settings);
}

/**
 * The model that the settings name, or undefined if there is none to use. It rejects with `model_unavailable` when
 * the chosen one cannot be reached, so call it only once a model is needed.
 */
export async function modelFor(settings: Settings): Promise<Model | undefined> {
  if (opened.has(settings)) return opened.get(settings);
  const provider = await providerFor(settings);
  if (!provider) return undefined;
  const { modelOn } = await import('./asking.ts');
  const model = modelOn(provider, settings.modelTimeout);
  opened.set(settings, model);
  return model;
}

/** The model of a call, if it has one. Finding it may reach a server and fail, so ask only once one is needed. */
export const modelOf = async ({ model, settings }: { model?: Model; settings: Settings }): Promise<Model | undefined> =>
  model ?? modelFor(settings);
