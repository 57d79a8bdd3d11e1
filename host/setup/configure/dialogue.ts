import { CANCEL_SYMBOL, password, progress, select, text } from '@clack/prompts';
import { fail } from '../../../shared/failure.ts';
import type { PullProgress } from '../../models/ollama-server.ts';

export type Print = (line: string) => void;

/** Questions for a person at a terminal. */
export interface Asker {
  choose<Value extends string>(message: string, hints: Record<Value, string>, initial?: Value): Promise<Value>;
  text(message: string, initial?: string): Promise<string>;
  /** What is typed is not shown. */
  secret(message: string): Promise<string>;
}

function answered<Value extends string>(answer: Value | typeof CANCEL_SYMBOL): Value {
  if (answer === CANCEL_SYMBOL) fail('cancelled', 'Nothing was changed.', 'Run `tabsight configure` to start again.');
  return (answer ?? '').trim() as Value;
}

export const terminal: Asker = {
  async choose<Value extends string>(message: string, hints: Record<Value, string>, initialValue?: Value) {
    const options = Object.entries<string>(hints).map(([value, hint]) => ({ value, hint }));
    return answered(await select<string>({ message, options, initialValue })) as Value;
  },
  text: async (message, initialValue) => answered(await text({ message, initialValue })),
  secret: async (message) => answered(await password({ message })),
};

export const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

const LOG_STEP = 10;

/** Shows a download as a bar at a terminal, and as a line for each tenth elsewhere. */
export async function withProgress(
  title: string,
  print: Print,
  download: (onProgress: (at: PullProgress) => void) => Promise<void>,
): Promise<void> {
  const bar = process.stdout.isTTY ? progress({ max: 100, onCancel: () => process.exit(130) }) : undefined;
  (bar?.start ?? print)(title);
  let shown = 0;
  const show = ({ completed, total }: PullProgress): void => {
    const percent = Math.floor((100 * completed) / (total || 1));
    if (percent < shown + (bar ? 1 : LOG_STEP)) return;
    const line = `${percent}% of ${gigabytes(total)}`;
    if (bar) bar.advance(percent - shown, `${title}: ${line}`);
    else print(line);
    shown = percent;
  };
  try {
    await download(show);
    bar?.stop(`${title}: done`);
  } catch (error) {
    bar?.error(`${title}: failed`);
    throw error;
  }
}
