import browser from 'webextension-polyfill';
import { fail } from '../../../shared/failure.ts';
import type { FlowSummary } from '../../../shared/flows.ts';
import type { PanelState } from '../../../shared/panel.ts';
import type { CallParams } from '../../../shared/panel-calls.ts';
import type { Recording } from '../../../shared/recording.ts';
import { announceChange } from '../changes.ts';
import {
  demonstrationState,
  discardDemonstration,
  finishDemonstration,
  startDemonstration,
} from '../demonstration/index.ts';
import type { Link } from '../link/link.ts';
import { describeRecorded } from '../oversight/wording.ts';
import { askRunner } from './ask-runner.ts';

/** A finished demonstration is kept until it is saved, so a name that is taken, or a host that is down, loses nothing. */
let unsaved: Recording | undefined;

export async function loadUnsaved(): Promise<void> {
  unsaved = (await browser.storage.session.get('unsaved')).unsaved as Recording | undefined;
}

async function keep(recording: Recording | undefined): Promise<void> {
  unsaved = recording;
  announceChange();
  await (recording ? browser.storage.session.set({ unsaved }) : browser.storage.session.remove('unsaved'));
}

export function recordingState(): PanelState['recording'] {
  const live = demonstrationState();
  const steps = (live ?? unsaved)?.steps.map(describeRecorded);
  return steps && { steps, ended: !live, full: live?.full };
}

export async function record({ id }: CallParams<'record'>): Promise<void> {
  if (unsaved) fail('not_allowed', 'The last recording is not saved yet.', 'Save or discard it first.');
  await startDemonstration(id);
}

export async function saveRecording(naming: CallParams<'saveRecording'>, link: Link): Promise<FlowSummary> {
  const live = demonstrationState();
  // Meanwhile the popup must go on showing a recording, or it would drop the name that was typed.
  if (live) unsaved = { steps: live.steps };
  const recording = live || !unsaved ? await finishDemonstration() : unsaved;
  await keep(recording);
  const flow = await askRunner(link, 'saveRecording', { ...naming, recording });
  await keep(undefined);
  return flow;
}

export async function discardRecording(): Promise<void> {
  await discardDemonstration();
  await keep(undefined);
}
