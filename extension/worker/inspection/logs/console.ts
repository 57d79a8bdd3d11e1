import type { Protocol } from 'devtools-protocol';
import { clip } from '../../../../shared/text.ts';
import type { CdpEvent } from '../../tabs/cdp.ts';

export interface ConsoleEntry {
  level: string;
  text: string;
  url?: string;
  /** Counted from 0. */
  lineNumber?: number;
}

const TEXT_CHARS = 2_000;
const LEVELS: Record<string, string> = {
  error: 'error',
  assert: 'error',
  warning: 'warning',
  info: 'info',
  debug: 'debug',
};

function writeArgument({ value, description, preview, type, subtype }: Protocol.Runtime.RemoteObject): string {
  if (!preview || (subtype && subtype !== 'array')) return description ?? (type === 'undefined' ? type : String(value));
  const items = preview.properties.map(
    (item) => `${subtype ? '' : `${item.name}: `}${item.type === 'string' ? JSON.stringify(item.value) : item.value}`,
  );
  const inner = [...items, ...(preview.overflow ? ['…'] : [])].join(', ');
  return subtype ? `[${inner}]` : `{${inner}}`;
}

/** As the console would: `%s` and its kin take the next argument, and `%c` takes a style, which is dropped. */
function writeArguments(args: Protocol.Runtime.RemoteObject[]): string {
  const [first = '', ...rest] = args.map(writeArgument);
  const lead = first.replace(/%[sdifoOc]/g, (mark) => {
    const next = rest.shift();
    return next === undefined ? mark : mark === '%c' ? '' : next;
  });
  return [lead, ...rest].join(' ');
}

function entry(level: string, text: string, place?: Pick<ConsoleEntry, 'url' | 'lineNumber'>): ConsoleEntry {
  return { level, text: clip(text, TEXT_CHARS), url: place?.url, lineNumber: place?.lineNumber };
}

/** What an event would put in the console, if anything. */
export function consoleEntryOf({ method, params }: CdpEvent): ConsoleEntry | undefined {
  if (method === 'Runtime.consoleAPICalled' && params.type !== 'endGroup')
    return entry(LEVELS[params.type] ?? 'log', writeArguments(params.args), params.stackTrace?.callFrames[0]);
  if (method === 'Runtime.exceptionThrown') {
    const { text, exception } = params.exceptionDetails;
    return entry('error', exception ? `${text} ${writeArgument(exception)}` : text, params.exceptionDetails);
  }
  // The browser's own remarks, such as why it blocked something. A failed request has its own entry.
  if (method === 'Log.entryAdded' && params.entry.source !== 'network' && params.entry.level !== 'verbose')
    return entry(params.entry.level, params.entry.text, params.entry);
  return undefined;
}
