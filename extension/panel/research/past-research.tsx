import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { HistoryEntry, ShownResearch } from '../../../shared/runner.ts';
import { BackButton } from '../back-button.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { RunHeading } from '../goals/run-heading.tsx';
import { Trouble } from '../trouble.tsx';
import { useTask } from '../use-task.ts';
import type { ViewProps } from '../use-worker.ts';
import { Findings, figuresOf } from './findings.tsx';
import { ResearchBox } from './research-box.tsx';

interface Props extends ViewProps {
  entry: HistoryEntry;
  result: ShownResearch;
  onBack(): void;
}

export function PastResearch({ entry: { id, status }, result, onBack, call, show }: Props): VNode {
  const [[prompt, setPrompt], deleting] = [useState<string>(), useTask<void>()];
  const remove = (): unknown => deleting.run(() => call('deleteResearch', { id }).then(onBack));
  return (
    <section aria-labelledby="run-title" class="run">
      <RunHeading title={result.prompt} status={status} detail={figuresOf(result)}>
        <BackButton onBack={onBack} />
      </RunHeading>
      <Findings result={result}>
        {prompt === undefined && (
          <button type="button" class="again" onClick={() => setPrompt(result.prompt)}>
            Ask again
          </button>
        )}
        <ConfirmButton what="this research" onConfirm={remove} />
      </Findings>
      <Trouble error={deleting.error} />
      {prompt !== undefined && (
        <ResearchBox
          call={call}
          label="Question to ask again"
          prompt={prompt}
          onInput={setPrompt}
          onStarted={() => show('Now')}
        />
      )}
    </section>
  );
}
