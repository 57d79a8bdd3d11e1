import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

export function CopyCommand({ command }: { command: string }): VNode {
  const [copied, setCopied] = useState<string>();
  const id = useId();
  const copy = (): Promise<void> => navigator.clipboard.writeText(command).then(() => setCopied(command));
  return (
    <div class="command">
      <code id={id}>{command}</code>
      <button type="button" aria-describedby={id} aria-live="polite" onClick={copy}>
        {copied === command ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
