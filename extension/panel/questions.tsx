import type { VNode } from 'preact';
import { ANSWERS, type Question, type QuestionKind } from '../../shared/guard/questions.ts';
import { clientName, plain } from '../../shared/panel.ts';
import { Steady } from './steady.tsx';
import type { Send } from './use-worker.ts';
import './questions.css';

/** Each kind's heading, what its quoted detail is, and what the user should know before answering. */
const WORDING: Record<QuestionKind, { topic: string; quoted: string; stakes: string }> = {
  site: {
    topic: 'Site access',
    quoted: 'Details, not checked by Tabsight',
    stakes: 'It would see what you see there and, unless you choose Read only, act as you.',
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

function Card({ question, send }: { question: Question; send: Send }): VNode {
  const { id, kind, client, action, site, from, detail, tabId } = question;
  const { topic, quoted, stakes } = WORDING[kind];
  // The second half of a double click was meant for the card that the first half answered.
  const isMeant = (event: MouseEvent): boolean => event.isTrusted && event.detail < 2;
  return (
    <section class="question" data-kind={kind} data-id={id} aria-labelledby={id}>
      <div class="row">
        <p class="topic">{topic}</p>
        {tabId !== undefined && (
          <button type="button" class="quiet look" onClick={() => send({ type: 'showTab', id: tabId })}>
            Look at the tab
          </button>
        )}
      </div>
      <h2 id={id}>
        <bdi class="client">{clientName(client)}</bdi> wants to {action} on <b>{site}</b>
      </h2>
      {from && (
        <p>
          It read this text on <b>{from}</b>.
        </p>
      )}
      {detail && (
        <figure>
          <figcaption class="hint">{quoted}</figcaption>
          <blockquote>{plain(detail)}</blockquote>
        </figure>
      )}
      <p class="hint">{stakes}</p>
      <div class="answers">
        {Object.entries(ANSWERS[kind]).map(([answer, label]) => (
          <button
            key={answer}
            type="button"
            data-answer={answer}
            aria-describedby={id}
            onClick={(event) => isMeant(event) && send({ type: 'answer', id, answer })}
          >
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

interface Props {
  questions: Question[];
  send: Send;
}

/** The oldest is first, so a new card moves no other. */
export const Questions = ({ questions, send }: Props): VNode => (
  <div aria-live="polite">
    {questions.map((question) => (
      <Steady key={question.id} sudden>
        <Card question={question} send={send} />
      </Steady>
    ))}
  </div>
);
