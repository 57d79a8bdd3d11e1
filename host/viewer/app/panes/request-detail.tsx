import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sumOf } from '../../../../shared/collections.ts';
import type { NetworkEntry } from '../../../../shared/test-runs.ts';
import { Address, Choice, Facts } from '../parts.tsx';
import { duration, size } from '../wording.ts';
import { Body } from './body.tsx';
import { statusOf } from './requests.ts';

const PARTS = ['Headers', 'Payload', 'Response', 'Timing'];
const PHASES = { blocked: 'Queued', dns: 'DNS', connect: 'Connect', send: 'Send', wait: 'Wait', receive: 'Receive' };

function Headers({ row }: { row: NetworkEntry }): JSX.Element {
  const groups = { 'Response headers': row.responseHeaders, 'Request headers': row.requestHeaders };
  return (
    <>
      <Facts
        facts={{
          Address: <Address url={row.url} />,
          Method: row.method,
          Status: `${statusOf(row)}${row.mocked ? ', from a mock' : ''}`,
          Error: row.error,
          Type: row.mimeType ?? row.type,
          Size: row.bytes !== undefined && size(row.bytes),
        }}
      />
      {Object.entries(groups).map(([title, headers = {}]) => (
        <div key={title} class="headers">
          <h2>{title}</h2>
          {Object.keys(headers).length ? <Facts facts={headers} /> : <p class="faint">None was recorded.</p>}
        </div>
      ))}
    </>
  );
}

function Timing({ row: { timing = {}, ms } }: { row: NetworkEntry }): JSX.Element {
  const phases = Object.entries(PHASES)
    .map(([phase, name]) => ({ name, took: timing[phase as keyof typeof PHASES] ?? -1 }))
    .filter(({ took }) => took >= 0);
  const startOf = (at: number): number => sumOf(phases.slice(0, at), ({ took }) => took);
  const part = (took: number): string => `${(took / (startOf(phases.length) || 1)) * 100}%`;
  const bars = phases.map(({ name, took }, at) => [
    name,
    <div key={name} class="phase">
      <div class="track">
        <span style={{ left: part(startOf(at)), width: part(took) }} />
      </div>
      {duration(took)}
    </div>,
  ]);
  return <Facts facts={{ ...Object.fromEntries(bars), Total: ms === undefined ? 'It never ended.' : duration(ms) }} />;
}

export function RequestDetail({ run, row, close }: { run: string; row: NetworkEntry; close(): void }): JSX.Element {
  const [part, setPart] = useState('Headers');
  const file = part === 'Payload' ? row.requestBody : row.responseBody;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="request" aria-label="Request" tabIndex={0} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div class="tools">
        <Choice label="Part of the request" among={PARTS} value={part} set={setPart} />
        <button type="button" onClick={close}>
          Close
        </button>
      </div>
      <div class="sheet">
        {part === 'Headers' && <Headers row={row} />}
        {part === 'Timing' && <Timing row={row} />}
        {(part === 'Payload' || part === 'Response') && (
          <>
            {row.note && <p class="faint">{row.note}</p>}
            {file ? (
              <Body key={file} run={run} file={file} type={part === 'Response' ? row.mimeType : undefined} />
            ) : (
              <p class="faint">No body was recorded.</p>
            )}
          </>
        )}
      </div>
    </section>
  );
}
