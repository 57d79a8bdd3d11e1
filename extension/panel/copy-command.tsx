import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

export function CopyCommand({ command }: { command: string }): VNode {
  const [copied, setCopied] = useState<string>();
  const copy = (): Promise<void> => navigator.clipboard.writeText(command).then(() => setCopied(command));
  return (
    <div class="command">
      <code id="command">{command}</code>
      <button type="button" aria-describedby="command" aria-live="polite" onClick={copy}>
        {copied === command ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
