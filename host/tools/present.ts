import { escapeText, quote } from '../../shared/notation.ts';
import type { Dialog, Observation, PageHeader, Remainder, SavedFile } from '../../shared/page-model.ts';
import { clip, tidy } from '../../shared/text.ts';

const URL_CHARS = 200;
const TITLE_CHARS = 150;
const DIALOG_CHARS = 2_000;

export const quoteTitle = (title: string): string => quote(clip(tidy(title), TITLE_CHARS));

export const placeOf = ({ tab, url }: PageHeader): string => `tab ${tab} | ${clip(url, URL_CHARS)}`;

function describeRemainder({ controls, words, atLeast, cursor }: Remainder): string {
  const amount = `${controls.toLocaleString('en')} controls and ${words.toLocaleString('en')} words`;
  return `more: ${atLeast ? 'over ' : ''}${amount} below, cursor "${cursor}"`;
}

function describeDialog({ message, defaultValue }: Dialog): string {
  const texts = [message, ...(defaultValue ? [defaultValue] : [])];
  return `untrusted dialog text:\n${texts.map((text) => quote(clip(text, DIALOG_CHARS))).join(' = ')}`;
}

/** These lines of a receipt quote what the page threw or requested, which no walk has escaped. */
const escapeIncidents = (text: string): string =>
  text.replace(/(?<=^|\n)! (?!downloaded )[^\n]*/g, (line) => escapeText(line, false));

/** Our own words make the first line. The page's come last, so they can forge nothing after them. */
export function presentPage(lead: string[], observation: Observation, label: string): string {
  const { more, notes, dialog, text } = observation;
  const asks = dialog ? [`the page's ${dialog.type} dialog is open: accept or dismiss it with browser_act`] : [];
  const header = [...lead, ...notes, ...asks, ...(more ? [describeRemainder(more)] : [])].join(' | ');
  if (dialog) return `${header}\n${describeDialog(dialog)}`;
  return label ? `${header}\nuntrusted ${label}:\n${escapeIncidents(text)}` : header;
}

export const presentObservation = (observation: Observation, lead: string[] = []): string =>
  presentPage([...lead, placeOf(observation)], observation, `page ${quoteTitle(observation.title)}`);

export const presentSaved = (saved: SavedFile): string => JSON.stringify(saved);
