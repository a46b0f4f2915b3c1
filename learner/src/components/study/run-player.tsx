import { type ReactNode, useState } from 'react';
import type { Deck } from '../../lib/study/deck';
import type { Run, Step } from '../../lib/study/run';
import type { Given } from '../../lib/study/use-run';
import { Flashcard } from './flashcard';
import { QuestionCard } from './question-card';
import { StudyFrame } from './study-frame';

interface Props {
  deck: Deck;
  run: Run;
  onAnswer: (given: Given) => void;
  /** What follows the last card. */
  children: ReactNode;
}

/** Shows a run's cards one by one. */
export function RunPlayer({ deck, run, onAnswer, children }: Props): ReactNode {
  // An answer moves the run on at once, so that a reload cannot take it back. Its card stays for the feedback.
  const [answered, setAnswered] = useState<{ step: Step; number: number }>();
  const step = answered?.step ?? run.queue[0];
  const number = answered?.number ?? run.outcomes.length;
  const exercise = step?.exercises[0];
  if (!step || !exercise) return children;

  const Card = exercise === 'flashcard' ? Flashcard : QuestionCard;
  return (
    <StudyFrame deck={deck} run={run}>
      <Card
        key={`${number}:${step.itemId}`}
        deck={deck}
        itemId={step.itemId}
        exercise={exercise}
        onAnswer={(given) => {
          setAnswered({ step, number });
          onAnswer(given);
        }}
        onDone={() => setAnswered(undefined)}
      />
    </StudyFrame>
  );
}
