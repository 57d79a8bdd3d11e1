import { textOfBase64 } from '../../../shared/base64.ts';

/** A path's slashes may part base64 or belong to it, so both are tried. */
const BASE64_RUNS = [/[\w-]{8,}/g, /[A-Za-z\d+/]{8,}/g];
const HEX_RUN = /(?:[\da-f]{2}){6,}/gi;
const UNREADABLE = /\ufffd|(?!\s)\p{Cc}/u;
/** An encoding inside an encoding is undone, this deep. */
const DEPTH = 3;

const utf8 = (bytes: number[]): string => new TextDecoder().decode(Uint8Array.from(bytes));
const fromHex = (hex: string): string =>
  utf8((hex.match(/[\da-f]{2}/gi) ?? []).map((pair) => Number.parseInt(pair, 16)));

const fromRun = (run: string): string => textOfBase64(run.length % 4 === 1 ? run.slice(0, -1) : run);

/** Most runs are plain words, and decode to noise. */
const readable = (text: string): string[] => text.split(UNREADABLE).filter((part) => part.length >= 6);

const unescaped = (text: string): string =>
  text
    .replace(/(?:(?:%|\\x)[\da-f]{2})+/gi, fromHex)
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]/g, ' ');

/** The text, and what it says once percent signs, a script's escapes, base64 and hexadecimal are undone. */
export function decodingsOf(text: string, depth = DEPTH): string[] {
  if (!depth || !text) return [text];
  const plain = unescaped(text);
  if (plain !== text) return [text, ...decodingsOf(plain, depth - 1)];
  const runs = new Set(BASE64_RUNS.flatMap((pattern) => text.match(pattern) ?? []));
  const decoded = [
    // Something may stand before the encoded part, so each alignment is tried.
    ...[...runs].flatMap((run) => [0, 1, 2, 3].map((skip) => fromRun(run.slice(skip)))),
    ...(text.match(HEX_RUN) ?? []).map(fromHex),
  ];
  return [text, ...decodingsOf(decoded.flatMap(readable).join('\n'), depth - 1)];
}
