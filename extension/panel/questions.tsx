import type { VNode } from 'preact';
import { ANSWERS, describeQuestion, type Question } from '../../shared/guard/questions.ts';
import type { Send } from './use-worker.ts';

export const Questions = ({ questions, send }: { questions: Question[]; send: Send }): VNode => (
  <>
    {questions.map((question) => (
      <section key={question.id} class="question" data-kind={question.kind}>
        <h2>{describeQuestion(question)}</h2>
        <p>{question.from}</p>
        <p>{question.detail}</p>
        {Object.entries(ANSWERS[question.kind]).map(([answer, label]) => (
          <button
            key={answer}
            type="button"
            data-answer={answer}
            onClick={(event) => event.isTrusted && send({ type: 'answer', id: question.id, answer })}
          >
            {label}
          </button>
        ))}
      </section>
    ))}
  </>
);
