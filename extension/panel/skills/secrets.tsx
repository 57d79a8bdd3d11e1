import type { VNode } from 'preact';
import type { FlowSecret } from '../../../shared/flows.ts';
import { CopyCommand } from '../copy-command.tsx';

/** The secrets that a flow fills and that are not set yet. */
export function Secrets({ secrets }: { secrets: FlowSecret[] }): VNode | null {
  const commands = [...new Set(secrets.flatMap(({ isSet, command }) => (isSet ? [] : command)))];
  if (!commands.length) return null;
  return (
    <div class="trouble secrets">
      <p>
        Passwords are never recorded. Before it can run, store {commands.length > 1 ? 'these' : 'this one'} from a
        terminal:
      </p>
      {commands.map((command) => (
        <CopyCommand key={command} command={command} />
      ))}
    </div>
  );
}
