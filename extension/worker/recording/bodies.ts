import type { Protocol } from 'devtools-protocol';
import { textOfBase64 } from '../../../shared/base64.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { BUDGET_SPENT, type CapturedBody } from '../../../shared/protocol/recording-methods.ts';
import { redactBody } from '../../../shared/secrets/credentials.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { unattended } from '../guard/circumstances.ts';
import { TEXTUAL } from '../inspection/logs/bodies.ts';
import { send } from '../tabs/cdp.ts';
import type { Tab } from '../tabs/tab.ts';
import { maskedIn } from './readable.ts';
import type { Recording } from './recordings.ts';

/** What it takes to ask Chrome for a request's bodies. */
export interface BodySource {
  requestId: string;
  /** Where it was made and where it ended, which differ for the document of a frame that gets its own process. */
  session?: string;
  endSession?: string;
  request: Pick<Protocol.Network.Request, 'hasPostData' | 'postData'>;
  response?: { status: number; mimeType?: string };
  /** All of its answer has come. */
  whole?: boolean;
  bytes?: number;
}

/** A page that is held by a dialog answers only afterwards. */
const PATIENCE_MS = 4_000;

const sizeOf = (body: CapturedBody): number => ('text' in body ? body.text.length : body.base64.length * 0.75);

async function sentBody({ id }: Tab, { request, requestId, session }: BodySource): Promise<CapturedBody | undefined> {
  const text =
    request.postData ??
    (await tryWithin(PATIENCE_MS, send(id, 'Network.getRequestPostData', { requestId }, session)))?.postData;
  return text === undefined ? undefined : { text };
}

async function receivedBody({ id }: Tab, source: BodySource): Promise<CapturedBody | undefined> {
  const { requestId, endSession, response } = source;
  const answer = await tryWithin(PATIENCE_MS, send(id, 'Network.getResponseBody', { requestId }, endSession));
  if (!answer?.base64Encoded) return answer && { text: answer.body };
  if (!TEXTUAL.test(response?.mimeType ?? '')) return { base64: answer.body };
  return { text: textOfBase64(answer.body) };
}

/** A body is kept whole or not at all. Each is taken from the recording's budget. */
export async function bodiesOf(
  recording: Recording,
  tab: Tab,
  source: BodySource,
): Promise<{ sent?: CapturedBody; received?: CapturedBody; note?: string }> {
  const { options } = recording;
  if (!options.bodies) return { note: 'bodies are not recorded' };
  const notes = new Set<string>();
  const fits = (side: string, bytes: number): boolean => {
    if (bytes > LIMITS.recordedBodyBytes) notes.add(`the ${side} body is too large to keep`);
    else if (bytes > options.bodyBytes) notes.add(BUDGET_SPENT);
    return bytes <= Math.min(LIMITS.recordedBodyBytes, options.bodyBytes);
  };
  const take = async (side: string, ask: typeof sentBody, leastBytes = 1): Promise<CapturedBody | undefined> => {
    if (!fits(side, leastBytes)) return undefined;
    const body = await ask(tab, source);
    if (!body) notes.add(`Chrome does not hold the ${side} body`);
    if (!body || !sizeOf(body) || !fits(side, sizeOf(body))) return undefined;
    options.bodyBytes -= sizeOf(body);
    if (!('text' in body)) return body;
    // Redacting takes up to 200 ms a megabyte, which would hold up the next action, so a client that may see it all does it.
    if (unattended()?.throwAway) return { text: maskedIn(recording, tab, body.text), unredacted: !options.credentials };
    return { text: maskedIn(recording, tab, redactBody(body.text)) };
  };
  const [sent, received] = await Promise.all([
    source.request.hasPostData ? take('request', sentBody) : undefined,
    source.whole && source.response?.status !== 204 ? take('response', receivedBody, source.bytes) : undefined,
  ]);
  return { sent, received, note: [...notes].join('; ') || undefined };
}
