import { type ModelResponse, Ollama, type ProgressResponse } from 'ollama/browser';
import { sumOf } from '../../shared/collections.ts';
import { fail, messageOf, type TabsightError } from '../../shared/failure.ts';
import { faultOf, type Server, wasDropped } from './faults.ts';

/** It reads pictures, fits 8 GB of memory and is under Apache 2.0; docs/models.md gives the reasons. */
export const DEFAULT_OLLAMA_MODEL = 'qwen3.5:4b';

/** Listing and describing models takes a working server milliseconds. */
const LOOKUP_MS = 5_000;
/** A larger model is used only when it is named: loading it unasked could exhaust the machine. */
const UNASKED_BYTES = 10e9;

export const serverAt = (url: string, model: string): Server => ({
  label: `Ollama at ${url}`,
  model,
  toStart: 'Run `ollama serve` (install it from https://ollama.com/download), or set LLM_PROVIDER=none.',
  toGetModel: `Run \`ollama pull ${model}\`, or \`tabsight configure\`.`,
});

/** The client logs to standard output, which may be MCP's channel, when an error's body is not JSON. */
async function withJsonError(response: Response): Promise<Response> {
  if (response.ok) return response;
  const text = await response.text();
  let error: unknown = text;
  try {
    error = JSON.parse(text).error;
  } catch {
    // The text itself is the message.
  }
  return Response.json({ error }, { status: response.status, statusText: response.statusText });
}

/** The client takes no signal for a call, so each call gets a client whose `fetch` has one. */
export const clientOf = (host: string, signal: AbortSignal = AbortSignal.timeout(LOOKUP_MS)): Ollama =>
  new Ollama({ host, fetch: (address, init) => fetch(address, { ...init, signal }).then(withJsonError) });

export function ollamaFault(server: Server, error: unknown): TabsightError {
  const { name, message, status_code: status } = error as Error & { status_code?: number };
  return faultOf(server, {
    unreachable: (message === 'fetch failed' && !wasDropped(error)) || name === 'TimeoutError',
    status,
    said: messageOf(error),
  });
}

/** The models that run on the server's own machine. It throws what stands in the way. */
export async function installedModels(url: string): Promise<ModelResponse[]> {
  try {
    return (await clientOf(url).list()).models.filter((model) => !('remote_host' in model));
  } catch (error) {
    const isOther = error instanceof SyntaxError || (error as { status_code?: number }).status_code === 404;
    if (!isOther) throw ollamaFault(serverAt(url, ''), error);
    const next = "Give Ollama's address without a path such as /v1, or choose the provider openai.";
    return fail('model_unavailable', `The server at ${url} answers, but not as Ollama does.`, next);
  }
}

/** The same, or undefined if no Ollama answers there. */
export const localModels = (url: string): Promise<ModelResponse[] | undefined> =>
  installedModels(url).catch(() => undefined);

/** Of the models that can chat, the default one and then the largest first. */
export async function chatModels(url: string, models: ModelResponse[]): Promise<ModelResponse[]> {
  const canChat = ({ name }: ModelResponse): Promise<boolean> =>
    clientOf(url)
      .show({ model: name })
      .then(({ capabilities }) => capabilities.includes('completion'))
      .catch(() => false);
  const verdicts = await Promise.all(models.map(canChat));
  const isDefault = ({ name }: ModelResponse): number => Number(name === DEFAULT_OLLAMA_MODEL);
  return models.filter((_, index) => verdicts[index]).sort((a, b) => isDefault(b) - isDefault(a) || b.size - a.size);
}

/** The installed model to use when none is named. */
export async function bestInstalled(url: string, models: ModelResponse[]): Promise<string | undefined> {
  const modest = models.filter(({ size }) => size <= UNASKED_BYTES);
  return (await chatModels(url, modest))[0]?.name;
}

export interface PullProgress {
  status: string;
  /** Bytes, over all the layers heard of so far. */
  completed: number;
  total: number;
}

export async function pullModel(url: string, model: string, onProgress: (at: PullProgress) => void): Promise<void> {
  const layers = new Map<string, Partial<ProgressResponse>>();
  const sum = (key: 'completed' | 'total'): number => sumOf([...layers.values()], (layer) => layer[key] ?? 0);
  try {
    for await (const line of await clientOf(url, new AbortController().signal).pull({ model, stream: true })) {
      if (line.digest) layers.set(line.digest, line);
      onProgress({ status: line.status, completed: sum('completed'), total: sum('total') });
    }
  } catch (error) {
    const { code, message, next } = ollamaFault(serverAt(url, model), error);
    const toPull =
      'Check the name at https://ollama.com/library and the network; another attempt resumes the download.';
    fail(code, `${model} could not be pulled. ${message}`, code === 'model_failed' ? toPull : next);
  }
}
