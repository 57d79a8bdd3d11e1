import type { QuestionKind } from '../../shared/guard/questions.ts';

/** Each kind's heading, what its quoted detail is, and what the user should know before answering. */
export const WORDING: Record<QuestionKind, { topic: string; quoted: string; stakes: string }> = {
  site: {
    topic: 'Site access',
    quoted: 'Details, not checked by Tabsight',
    stakes: 'It would see what you see there, and could act as you. Read and act, Read only and Never are remembered.',
  },
  confirm: {
    topic: 'Confirmation',
    quoted: 'As the page or the agent names it',
    stakes: 'It would be done in your name, and may not be possible to undo.',
  },
  script: {
    topic: 'Script',
    quoted: 'The agent’s script',
    stakes: 'A script can read the cookies that keep you signed in. Later scripts will not be shown.',
  },
  flow: {
    topic: 'Text from another site',
    quoted: 'The text',
    stakes: 'Refuse unless your task needs this: a page can trick an agent into giving your data away.',
  },
  lend: {
    topic: 'Your tab',
    quoted: 'As the page names itself',
    stakes: 'It would see the page and the text that you selected. You can take the tab back at any time.',
  },
  help: {
    topic: 'Help wanted',
    quoted: 'The agent says',
    stakes: 'Do it yourself in the tab, then come back here. Check the address before you type a password.',
  },
};
