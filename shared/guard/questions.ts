/** Each kind of question that the extension puts to the user, with its answers and their buttons' labels. */
export const ANSWERS = {
  /** May the agent work on a signed-in site or a private address? */
  site: { act: 'Read and act', read: 'Read only', task: 'For this task', never: 'Never', no: 'Not now' },
  /** May it pay, send, delete, publish, upload or export cookies? */
  confirm: { yes: 'Allow once', always: 'Always on this site', no: 'Refuse' },
  /** May it run scripts on a signed-in site? */
  script: { task: 'For this task', always: 'Always on this site', no: 'Refuse' },
  /** May text that it read on `from` go to `site`? */
  flow: { yes: 'Allow once', always: 'Always for these two sites', no: 'Refuse' },
  /** May it borrow the tab that the user is looking at? */
  lend: { yes: 'Lend this tab', no: 'Refuse' },
  /** It needs the user to sign in or pass a check. */
  help: { done: 'Done, go on', no: 'I can’t' },
} as const;

export type QuestionKind = keyof typeof ANSWERS;
export type Answer<Kind extends QuestionKind> = keyof (typeof ANSWERS)[Kind];

export interface Question<Kind extends QuestionKind = QuestionKind> {
  id: string;
  kind: Kind;
  /** As the client names itself. */
  client: string;
  site: string;
  /** Our own words, to follow "wants to": `open a page`, `send something`. */
  action: string;
  /** Untrusted: the control's name, the text to be typed, the agent's reason. */
  detail?: string;
  /** The site that the text was read on, in a `flow` question. */
  from?: string;
  /** Chrome's id of the tab concerned, if the user may want to look at it. */
  tabId?: number;
}

export const describeQuestion = ({ client, action, site }: Question): string =>
  `${client} wants to ${action} on ${site}`;
