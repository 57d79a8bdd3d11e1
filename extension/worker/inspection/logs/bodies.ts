import { textOfBase64 } from '../../../../shared/base64.ts';
import type { LoggedRequest } from '../../../../shared/inspection-model.ts';
import { redactBody, redactHeaders } from '../../../../shared/secrets/credentials.ts';
import { clip } from '../../../../shared/text.ts';
import { tryWithin } from '../../../../shared/waiting.ts';
import { FRAME_PATIENCE_MS } from '../../frames.ts';
import { command, type Page } from '../../work.ts';
import type { RequestEntry } from './recorder.ts';

export const TEXTUAL = /^text\/|json|xml|javascript|urlencoded|graphql|^$/;

async function sentBody(page: Page, { request, requestId, session }: RequestEntry): Promise<string | undefined> {
  if (request.postData || !request.hasPostData) return request.postData ?? '';
  return (await tryWithin(FRAME_PATIENCE_MS, command(page, 'Network.getRequestPostData', { requestId }, session)))
    ?.postData;
}

async function receivedBody(page: Page, { requestId, endSession }: RequestEntry): Promise<string | undefined> {
  const answer = await tryWithin(
    FRAME_PATIENCE_MS,
    command(page, 'Network.getResponseBody', { requestId }, endSession),
  );
  if (!answer?.base64Encoded) return answer?.body;
  return textOfBase64(answer.body);
}

/** A request's headers and bodies, redacted before they are cut so that no part of a secret is left. */
export async function detailsOf(
  page: Page,
  entry: RequestEntry,
  mask: (text: string) => string,
  maxChars: number,
): Promise<Partial<LoggedRequest>> {
  const { request, response, redirected, type } = entry;
  const notes: string[] = [];
  const textual = TEXTUAL.test(response?.mimeType ?? '');
  if (!textual) notes.push('the response is not text');
  const readable = response && textual && !redirected && type !== 'WebSocket';
  const bodies = await Promise.all([sentBody(page, entry), readable ? receivedBody(page, entry) : '']);
  const [requestBody, responseBody] = bodies.map((body, index) => {
    const which = index ? 'response' : 'request';
    if (body === undefined) notes.push(`Chrome does not hold the ${which} body`);
    const clean = body ? mask(redactBody(mask(body))) : '';
    if (clean.length > maxChars)
      notes.push(`the ${which} body has ${clean.length} characters; narrow the filter or use saveTo`);
    return clip(clean, maxChars) || undefined;
  });
  const headers = (given: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(redactHeaders(given)).map(([name, value]) => [name, clip(mask(value), maxChars / 4)]),
    );
  return {
    requestHeaders: headers(request.headers),
    responseHeaders: response && headers(response.headers),
    requestBody,
    responseBody,
    note: notes.join('; ') || undefined,
  };
}
