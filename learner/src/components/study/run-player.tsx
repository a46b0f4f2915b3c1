import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import type { Exercise } from '@hangil/shared/study/exercises';
import { type ComponentType, type ReactNode, useState } from 'react';
import type { Deck } from '../../lib/study/deck';
import {
  afterAnswer,
  afterSkip,
  afterTeaching,
  needsAnotherGo,
  outcomeOf,
  type Run,
  type Step,
  withoutExercise,
} from '../../lib/study/run';
import type { RunControls } from '../../lib/study/use-run';
import type { CardProps } from './card';
import { Flashcard } from './flashcard';
import { IntroCard } from './intro-card';
import { QuestionCard } from './question-card';
import { SpeakCard } from './speaking/speak-card';
import { StudyFrame } from './study-frame';
import { WriteCard } from './writing/write-card';

const CARDS: Partial<Record<Exercise, ComponentType<CardProps>>> = {
  flashcard: Flashcard,
  speak: SpeakCard,
  'write-sentence': WriteCard,
};

interface Props extends RunControls {
  deck: Deck;
  run: Run;
  /** What follows the last card. */
  children: ReactNode;
}

/** Shows a run's cards one by one. */
export function RunPlayer({ deck, run, setRun, send, children }: Props): ReactNode {
  // An answer moves the run on at once, so that a reload cannot take it back. Its card stays for the feedback.
  const [answered, setAnswered] = useState<Step>();
  const [turn, setTurn] = useState(0);
  const step = answered ?? run.queue[0];
  const exercise = step?.exercises[0];
  if (!step || !exercise) return children;

  const record = (id: string, attempt: Attempt, grade: Grade): void => {
    if (needsAnotherGo(grade)) return;
    const outcome = outcomeOf(id, step.itemId, attempt, grade);
    setRun(answered ? { ...run, outcomes: [...run.outcomes, outcome] } : afterAnswer(run, outcome));
    setAnswered(step);
  };
  const onDone = (): void => {
    setAnswered(undefined);
    setTurn(turn + 1);
  };
  if (step.teach) {
    return (
      <StudyFrame deck={deck} run={run}>
        <IntroCard
          key={step.itemId}
          item={deck.item(step.itemId)}
          onDone={() => setRun(afterTeaching(run))}
        />
      </StudyFrame>
    );
  }
  const Card = CARDS[exercise] ?? QuestionCard;
  return (
    <StudyFrame deck={deck} run={run}>
      <Card
        key={`${turn}:${step.itemId}`}
        item={deck.item(step.itemId)}
        exercise={exercise}
        send={(attempt) => send(step.itemId, attempt)}
        record={record}
        onDone={onDone}
        onSkip={() => {
          if (!answered)
            setRun(exercise === 'dictation' ? withoutExercise(run, exercise) : afterSkip(run));
          onDone();
        }}
      />
    </StudyFrame>
  );
}
