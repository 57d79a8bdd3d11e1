import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { fail } from '../../../shared/failure.ts';
import type { FlowSummary } from '../../../shared/flows.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { Trouble } from '../trouble.tsx';
import { useTask } from '../use-task.ts';
import type { ViewProps } from '../use-worker.ts';

export function RunFlow({
  flow: { id, name: title, parameters: params },
  call,
  show,
}: ViewProps & { flow: FlowSummary }): VNode {
  const [starting, picker] = [useTask<unknown>(), useRef<HTMLInputElement>(null)];
  const start = (work: () => Promise<unknown>): unknown => starting.run(() => work().then(() => show('Now')));

  function once(event: Event): void {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement)) as Record<string, string>;
    start(() => call('startFlow', { id, title, params: values }));
  }

  async function forEachRow(file: File): Promise<unknown> {
    if (file.size > LIMITS.csvBytes)
      fail('too_large', `The file is over ${LIMITS.csvBytes / 1e6} MB.`, 'Split it, or use `tabsight skills run`.');
    return call('startRows', {
      id,
      title: `${title}, for each row of ${file.name}`,
      file: file.name,
      csv: await file.text(),
    });
  }

  return (
    <form class="run-flow" onSubmit={once} autocomplete="off">
      {params.map(({ name, default: recorded }) => {
        // An input would drop the line breaks.
        const Field = recorded?.includes('\n') ? 'textarea' : 'input';
        return (
          <label key={name} for={`value-${name}`}>
            {name.replaceAll('_', ' ')}
            <Field id={`value-${name}`} name={name} defaultValue={recorded} required={recorded === undefined} />
          </label>
        );
      })}
      <div class="actions">
        <button type="submit" class="primary">
          Run in a new tab
        </button>
        {params.length > 0 && (
          <button type="button" aria-describedby="columns" onClick={() => picker.current?.click()}>
            Run a CSV file…
          </button>
        )}
      </div>
      {params.length > 0 && (
        <p id="columns" class="hint">
          A file’s first row names its columns: <code>{params.map(({ name }) => name).join(',')}</code>
        </p>
      )}
      <input
        ref={picker}
        type="file"
        accept=".csv,text/csv"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) start(() => forEachRow(file));
          input.value = '';
        }}
      />
      <Trouble error={starting.error} />
    </form>
  );
}
