import { applyEdits, modify } from 'jsonc-parser';
import { parseJson, readText, writePrivate } from './files.ts';
import type { Settings } from './setting-table.ts';
import { CONFIG_VERSION, configPath, folded } from './settings.ts';

/** Changes config.json and keeps its comments and its spelling of names. An undefined value takes a setting out. */
export async function saveSettings(home: string, changes: Partial<Settings>): Promise<void> {
  const path = configPath(home);
  let text = (await readText(path)) ?? '';
  const written = Object.keys(parseJson(text, path) ?? {});
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  for (const [name, value] of Object.entries({ version: CONFIG_VERSION, ...changes })) {
    const key = written.find((each) => folded(each) === folded(name)) ?? name;
    text = applyEdits(text, modify(text, [key], value, { formattingOptions }));
  }
  await writePrivate(path, text.endsWith('\n') ? text : `${text}\n`);
}
