import { fail } from '../../../shared/failure.ts';
import { hostOf } from '../../../shared/guard/hosts.ts';
import type { Dialog } from '../../../shared/page-model.ts';
import type { ControlFacts, Press } from '../../../shared/protocol/consent-calls.ts';
import { clip } from '../../../shared/text.ts';
import type { StepContext } from '../act/action.ts';
import { unattended } from '../guard/circumstances.ts';
import { isSignedIn } from '../guard/signed-in.ts';
import { tryPage } from '../page-calls.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Work } from '../work.ts';
import { consequenceOf } from './classify.ts';
import { confirm, needsConfirmation } from './confirm.ts';
import { frameAddress } from './frame-address.ts';
import type { Consequence } from './vocabulary.ts';
import { mentionedIn } from './wording.ts';

const ACTIONS: Record<Consequence, string> = {
  pay: 'make a payment',
  send: 'send something',
  delete: 'delete something',
  publish: 'publish something',
};
/** Countdowns and "2 minutes ago" change while the user thinks, and change nothing. */
const CLOCKS = /\d+:\d\d(?::\d\d)?|\d+ ?(?:s|secs?|seconds?|m|mins?|minutes?)\b/g;

/** What the user has agreed to in a step, until it has been pressed. */
const agreed = new WeakMap<StepContext, string>();
/** The document, by its commit, whose last press was a confirmed deletion. Its own "Are you sure?" is then no second question. */
const deleting = new WeakMap<Tab, number>();

function takeDeletion(tab: Tab): boolean {
  const follows = deleting.get(tab) === tab.loading.commits;
  deleting.delete(tab);
  return follows;
}

const identityOf = (facts: ControlFacts | null | undefined): string =>
  JSON.stringify(facts ?? null).replace(CLOCKS, '');

function describe({ name, composer, draft, context }: ControlFacts, consequence: Consequence): string {
  const control = `${composer ? '↵ ' : ''}${clip(name, 80)}`;
  const totals = consequence === 'pay' ? (context?.totals ?? []) : [];
  const about = consequence === 'send' || consequence === 'publish' ? draft : undefined;
  return [control, ...totals, about ?? context?.text].filter(Boolean).join(' · ');
}

function changedMeanwhile({ tab }: Work): never {
  deleting.delete(tab);
  return fail(
    'stale_ref',
    'The page changed while the user was deciding, so what they allowed was not done.',
    'Observe the page; a new attempt asks them again.',
  );
}

/** The page's site answers for its frames, except for one of another site that the user is signed in to. */
export async function answerableFor(work: Work, frameId: number): Promise<string> {
  const url = await frameAddress(work, frameId);
  const host = frameId ? hostOf(url) : undefined;
  return host && (await isSignedIn(work.lease, host)) ? url : work.tab.loading.url;
}

/** False where no frame of any page could need a confirmation, so that the page need not be asked. */
export const mayNeedConfirmation = (): boolean => !unattended()?.throwAway;

/**
 * Asks the user if a press would pay, send, delete or publish. True means that they were asked and agreed: time has
 * passed, so the caller looks again and calls this once more, which throws unless all is as they saw it.
 */
export async function askedAbout(context: StepContext, frameId: number, press: Press): Promise<boolean> {
  const { work } = context;
  const look = (thorough: boolean) => tryPage(work, frameId, 'control', { press, thorough });
  if (agreed.has(context)) return agreed.get(context) === identityOf(await look(true)) ? false : changedMeanwhile(work);
  const url = await answerableFor(work, frameId);
  if (!needsConfirmation(work.lease, url)) return false;
  const followsDeletion = takeDeletion(work.tab);
  const glimpse = await look(false);
  const facts = glimpse && consequenceOf(glimpse) && (await look(true));
  const consequence = facts && consequenceOf(facts);
  if (!facts || !consequence) return false;
  agreed.set(context, identityOf(facts));
  if (consequence === 'delete' && followsDeletion && facts.dialog) return false;
  // The user's own clicks must get through while they look at the tab.
  if ('aimed' in press) await tryPage(work, frameId, 'landing', { disarm: true });
  await confirm(work, url, ACTIONS[consequence], describe(facts, consequence));
  if (consequence === 'delete' && !facts.dialog) deleting.set(work.tab, work.tab.loading.commits);
  return true;
}

/** One answer covers one press. */
export const notePressed = (context: StepContext): void => void agreed.delete(context);

export async function confirmDialog(work: Work, dialog: Dialog): Promise<void> {
  const followsDeletion = takeDeletion(work.tab);
  const consequence = dialog.type === 'confirm' || dialog.type === 'prompt' ? mentionedIn(dialog.message) : undefined;
  if (consequence && !(consequence === 'delete' && followsDeletion))
    await confirm(work, work.tab.loading.url, ACTIONS[consequence], dialog.message);
  if (work.tab.dialog !== dialog) changedMeanwhile(work);
}
