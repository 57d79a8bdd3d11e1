import type { SavedFile } from '../../shared/page-model.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import { TOOLS, type ToolInput as ToolArguments, type ToolName, type ToolResult } from '../../shared/tools/index.ts';
import { LONGEST_WAIT_MS } from '../../shared/waiting.ts';
import { Session } from '../browser/session.ts';
import type { SettingOptions } from '../store/settings.ts';
import { createDispatcher } from '../tools/dispatcher.ts';
import { closePreview } from '../tools/preview.ts';
import { loadGiven } from './settings-for.ts';

type Reply<Name extends ToolName, Args> = Args extends { saveTo: string }
  ? SavedFile
  : Exclude<ToolResult<Name>, SavedFile>;

/** TypeScript lets an inferred argument carry extra keys, so a misspelt one would fail only at run time. */
type Exactly<Args, Known> = Args & Record<Exclude<keyof Args, keyof Known>, never>;

/** Every tool as a typed function. One that cannot do its work rejects with a `TabsightError`. */
export type Tools = {
  [Name in ToolName]: <Args extends ToolArguments<Name>>(
    args: Exactly<Args, ToolArguments<Name>>,
    options?: CallOptions,
  ) => Promise<Reply<Name, Args>>;
} & {
  /** Keeps the tabs from counting as idle until `signal` aborts, for a run that thinks long between its calls. */
  hold(signal: NonNullable<CallOptions['signal']>): Promise<void>;
  /** Gives up the tabs, unless the session is named, and ends the browser if it was launched. */
  close(): Promise<void>;
};

/** The tools, on the user's browser or on a launched one as the settings say. The first call connects. */
export async function openTools(options: SettingOptions = {}): Promise<Tools> {
  const settings = await loadGiven(options);
  const session = new Session(settings, { clientName: 'library' });
  const dispatch = createDispatcher(session, settings);
  const functions = TOOLS.map(({ name }) => [
    name,
    async (args: unknown, call?: CallOptions) => (await dispatch(name, args, call)).data,
  ]);
  const hold: Tools['hold'] = (signal) =>
    session
      .request('hold', {}, LONGEST_WAIT_MS, { signal })
      .catch((error) => (signal.aborted ? undefined : Promise.reject(error)));
  const close = (): Promise<void> => closePreview(session).then(() => session.close());
  return { ...Object.fromEntries(functions), hold, close };
}
