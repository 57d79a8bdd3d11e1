import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { say } from './run.js';

/** What Ollama needs to import a model whose weights are one file. */
const FILES = [
  'config.json',
  'generation_config.json',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
  'model.safetensors',
];

/** Downloads a model's files into `folder`, except those that an earlier run finished. */
export async function downloadModel(repository: string, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const file of FILES.filter((name) => !existsSync(join(folder, name)))) {
    const url = `${process.env.HF_ENDPOINT ?? 'https://huggingface.co'}/${repository}/resolve/main/${file}`;
    say(`Downloading ${url}`);
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}.`);
    const part = join(folder, `${file}.part`);
    await pipeline(response.body as unknown as AsyncIterable<Uint8Array>, createWriteStream(part));
    await rename(part, join(folder, file));
  }
}
