import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sumOf } from '../../../../shared/collections.ts';
import { counted } from '../../../../shared/text.ts';
import { Empty, Filter, Toggle } from '../parts.tsx';
import { stepFinder, type View } from '../view.ts';
import { matcher, size } from '../wording.ts';
import { RequestDetail } from './request-detail.tsx';
import { type Order, RequestTable } from './request-table.tsx';
import { BY_START, isError, nameOf, type Row, sorted, statusOf } from './requests.ts';
import './network.css';

export function NetworkPane({ view: { id, run, steps, step } }: { view: View }): JSX.Element {
  const [words, setWords] = useState('');
  const [errorsOnly, setErrorsOnly] = useState(false);
  const [ofStep, setOfStep] = useState(false);
  const [order, setOrder] = useState<Order>({ column: BY_START, descending: false });
  const [chosen, setChosen] = useState<number>();
  const [open, setOpen] = useState(false);
  const only = ofStep ? step?.step : undefined;

  const all = useMemo(() => {
    const stepAt = stepFinder(steps);
    return run.network.map((entry, key): Row => {
      const start = Date.parse(entry.at);
      return { ...entry, key, start, name: nameOf(entry.url, run.summary.url), step: stepAt(start)?.step };
    });
  }, [run.network, run.summary.url, steps]);
  const rows = useMemo(() => {
    const matches = matcher(words);
    const fits = (row: Row): boolean =>
      (!errorsOnly || isError(row)) &&
      (only === undefined || row.step === only) &&
      matches(row.url, row.method, statusOf(row), row.type, row.error, row.mocked ? 'mocked' : '');
    return sorted(all.filter(fits), order.column, order.descending);
  }, [all, words, errorsOnly, only, order]);

  if (!all.length) return <Empty title="No request was recorded" />;
  const detailed = open ? rows.find(({ key }) => key === chosen) : undefined;
  function close(): void {
    setOpen(false);
    document.querySelector<HTMLElement>('.requests [tabindex="0"]')?.focus();
  }
  return (
    <>
      <div class="tools">
        <Filter label="Filter requests" value={words} set={setWords} />
        <Toggle label="Errors only" value={errorsOnly} set={setErrorsOnly} />
        {step && <Toggle label={`Only step ${step.step}`} value={ofStep} set={setOfStep} />}
        <output>
          {counted(rows.length, 'request')}, {size(sumOf(rows, ({ bytes = 0 }) => bytes))}
        </output>
      </div>
      {rows.length ? (
        <div class="network">
          <RequestTable
            key={[words, errorsOnly, only].join()}
            rows={rows}
            order={order}
            setOrder={setOrder}
            step={step?.step}
            chosen={chosen}
            choose={(key, opens) => {
              setChosen(key);
              if (opens) setOpen(true);
            }}
            close={close}
          />
          {detailed && <RequestDetail run={id} row={detailed} close={close} />}
        </div>
      ) : (
        <Empty title="No request fits the filter" />
      )}
    </>
  );
}
