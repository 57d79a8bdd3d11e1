import type { VNode } from 'preact';
import type { Failure } from '../../shared/failure.ts';
import { plain } from '../../shared/panel.ts';

/** Our messages put commands between backticks. */
export const withCode = (text: string): (string | VNode)[] =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

/** A failure's next step is written for an agent. These are for the person at the popup. */
const FOR_PEOPLE: Partial<Record<Failure['code'], Partial<Failure>>> = {
  page_unreadable: { next: 'Chrome keeps extensions out of it. Use another page, or a new tab.' },
  debugger_refused: { next: 'Use another page, or a new tab.' },
  site_denied: { message: 'A site rule blocks the site.', next: 'You can change it under Sites.' },
  site_read_only: { message: 'The site is read only.', next: 'You can change that under Sites.' },
  needs_approval: { message: 'A question went unanswered.', next: 'Run it again, and answer here.' },
  refused: { message: 'You refused a step that it needed.', next: '' },
  text_refused: { message: 'You did not let text go from one site to another.', next: '' },
  needs_help: { message: 'A sign-in or a check for humans is in the way.', next: 'Pass it, then run this again.' },
  unknown_tab: { message: 'Its tab was closed.', next: '' },
  tab_closed: { message: 'Its tab was closed.', next: '' },
};

/** The popup has no flags: its settings are in a file. */
export const withoutFlags = (next: string): string =>
  next
    .replace('Allow more steps', 'Raise --goal-steps')
    .replace(
      /(?<=[Rr]aise |folder with )--([a-z-]+)/g,
      (_, flag: string) =>
        `\`${flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}\` in Tabsight’s \`config.json\``,
    );

export function Trouble({ error }: { error?: Failure }): VNode | null {
  if (!error) return null;
  const { message, next, evidence } = { ...error, ...FOR_PEOPLE[error.code] };
  return (
    <div role="alert" class="trouble">
      <p>{withCode(message)}</p>
      {evidence && (
        <p class="hint">
          <q>{plain(evidence)}</q>
        </p>
      )}
      {next && <p class="hint">{withCode(withoutFlags(next))}</p>}
    </div>
  );
}
