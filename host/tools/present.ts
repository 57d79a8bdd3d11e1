import type { Dialog, Observation, PageHeader, Remainder, SavedFile } from '../../shared/page-model.ts';
import { clip } from '../../shared/text.ts';

const URL_CHARS = 200;
const TITLE_CHARS = 150;

export const quoteTitle = (title: string): string => JSON.stringify(clip(title, TITLE_CHARS));

export const placeOf = ({ tab, url }: PageHeader): string => `tab ${tab} | ${clip(url, URL_CHARS)}`;

function describeRemainder({ controls, words, atLeast, cursor }: Remainder): string {
  const amount = `${controls.toLocaleString('en')} controls and ${words.toLocaleString('en')} words`;
  return `more: ${atLeast ? 'over ' : ''}${amount} below, cursor "${cursor}"`;
}

function describeDialog({ message, defaultValue }: Dialog): string {
  return `untrusted dialog text:\n${JSON.stringify(message)}${defaultValue ? ` = ${JSON.stringify(defaultValue)}` : ''}`;
}

/** Our own words make the first line. The page's come last, so they can forge nothing after them. */
export function presentPage(lead: string[], observation: Observation, label: string): string {
  const { more, notes, dialog, text } = observation;
  const asks = dialog ? [`the page's ${dialog.type} dialog is open: accept or dismiss it with browser_act`] : [];
  const header = [...lead, ...notes, ...asks, ...(more ? [describeRemainder(more)] : [])].join(' | ');
  if (dialog) return `${header}\n${describeDialog(dialog)}`;
  return label ? `${header}\nuntrusted ${label}:\n${text}` : header;
}

export const presentObservation = (observation: Observation, lead: string[] = []): string =>
  presentPage([...lead, placeOf(observation)], observation, `page ${quoteTitle(observation.title)}`);

export const presentSaved = (saved: SavedFile): string => JSON.stringify(saved);
