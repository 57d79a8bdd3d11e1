import { fail } from '../../../shared/failure.ts';
import { type Hosted, keyOf, MAKERS, urlOf } from '../../models/endpoint.ts';
import {
  bestInstalled,
  chatModels,
  DEFAULT_OLLAMA_MODEL,
  installedModels,
  localModels,
  pullModel,
} from '../../models/ollama-server.ts';
import { SETTING_TABLE, type SettingName, type Settings } from '../../store/setting-table.ts';
import { type Asker, gigabytes, type Print, withProgress } from './dialogue.ts';

export interface Talk {
  /** Undefined when there is nobody to ask. */
  asker?: Asker;
  print: Print;
  /** Whether to ask for a setting even though it has a value. */
  reopens(name: SettingName): boolean;
}

const ANOTHER = 'another';

async function askForModel(asker: Asker, { ollamaBaseUrl: url }: Settings, initial: string): Promise<string> {
  const installed = await chatModels(url, (await localModels(url)) ?? []);
  const hints = {
    [DEFAULT_OLLAMA_MODEL]: 'recommended, a download of 3.4 GB',
    ...Object.fromEntries(installed.map(({ name, size }) => [name, `installed, ${gigabytes(size)}`])),
    [ANOTHER]: 'any name from https://ollama.com/library',
  };
  const chosen = await asker.choose<string>('Which model?', hints, initial);
  return (chosen === ANOTHER ? await asker.text('Its name') : chosen) || initial;
}

/** Settles on a model, and pulls it if Ollama lacks it. */
export async function chooseLocal(settings: Settings, { asker, print, reopens }: Talk): Promise<Partial<Settings>> {
  const { ollamaBaseUrl: url } = settings;
  const installed = await installedModels(url);
  let model = settings.ollamaModel ?? (await bestInstalled(url, installed)) ?? DEFAULT_OLLAMA_MODEL;
  if (asker && (!settings.ollamaModel || reopens('ollamaModel'))) model = await askForModel(asker, settings, model);
  if (!installed.some(({ name }) => name === model || name === `${model}:latest`)) {
    await withProgress(`Pulling ${model}`, print, (onProgress) => pullModel(url, model, onProgress));
  }
  return { ollamaModel: model, ollamaBaseUrl: url === SETTING_TABLE.ollamaBaseUrl.default ? undefined : url };
}

/** Checks what a person typed as the setting's own schema would. The text is not repeated: it may be a key. */
export function typed(name: 'llmBaseUrl' | 'llmApiKey', text: string): string {
  const { data, error } = SETTING_TABLE[name].schema.safeParse(text);
  const cause = `The ${name === 'llmApiKey' ? 'key' : 'address'} ${text.trim() ? `is not valid: ${error?.issues[0]?.message}` : 'is empty'}.`;
  return data ?? fail('invalid_argument', cause, 'Run `tabsight configure` again.');
}

/** Settles on an endpoint and a model. `llmApiKey` is in the result only if one was typed. */
export async function chooseHosted(
  provider: Hosted,
  settings: Settings,
  { asker, reopens }: Talk,
): Promise<Partial<Settings>> {
  let { llmBaseUrl, llmModel } = settings;
  if (!asker) return { llmBaseUrl, llmModel };
  if (provider === 'openai' && reopens('llmBaseUrl')) {
    llmBaseUrl = typed('llmBaseUrl', await asker.text("The endpoint's address", urlOf(provider, settings)));
  }
  const isMakers = urlOf(provider, { llmBaseUrl }) === MAKERS[provider].url;
  if (reopens('llmModel') || (!llmModel && !isMakers)) {
    llmModel = (await asker.text('Which model?', llmModel ?? (isMakers ? MAKERS[provider].model : ''))) || undefined;
  }
  const hasKey = await keyOf(provider, { ...settings, llmBaseUrl });
  if (!reopens('llmApiKey') && (hasKey || !isMakers)) return { llmBaseUrl, llmModel };
  const ifEmpty = hasKey ? ' (empty keeps the present one)' : isMakers ? '' : ' (empty if it needs none)';
  const key = await asker.secret(`The API key${ifEmpty}`);
  return { llmBaseUrl, llmModel, ...(key && { llmApiKey: typed('llmApiKey', key) }) };
}
