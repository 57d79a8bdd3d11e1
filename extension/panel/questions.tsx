import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ANSWERS, type Question } from '../../shared/guard/questions.ts';
import { clientName, plain } from '../../shared/panel.ts';
import { WORDING } from './question-wording.ts';
import { Steady } from './steady.tsx';
import type { Send } from './use-worker.ts';
import './questions.css';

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
export function Questions({ questions, send }: Props): VNode {
  const list = useRef<HTMLDivElement>(null);
  const asking = questions.length > 0;
  useLayoutEffect(() => {
    if (asking) list.current?.scrollIntoView({ block: 'nearest' });
  }, [asking]);
  return (
    <div ref={list} aria-live="polite">
      {questions.map((question) => (
        <Steady key={question.id} sudden>
          <Card question={question} send={send} />
        </Steady>
      ))}
    </div>
  );
}
