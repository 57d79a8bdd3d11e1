import { expandPath } from '../store/places.ts';
import { saveFile } from '../store/saved-files.ts';
import type { Settings } from '../store/setting-table.ts';
import { print } from './output.ts';

/** Writes a result to the file of `--out`. If that fails it is printed, so that the work is not lost. */
export async function writeOut(out: string, text: string, isCsv: boolean, settings: Settings): Promise<void> {
  // Without the mark, Excel reads a CSV file in the system's legacy encoding.
  const saved = await saveFile(expandPath(out), (isCsv ? '\uFEFF' : '') + text, settings).catch((error) => {
    print(text);
    throw error;
  });
  print(`Wrote ${saved.path}${saved.replaced ? `; the earlier file is now ${saved.replaced}` : ''}.`, process.stderr);
}
