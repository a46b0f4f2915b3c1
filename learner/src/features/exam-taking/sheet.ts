import { isAnswered } from '@hangil/shared/exams/answers';
import type { AnswerValue, Attempt, ShownPaper, ShownQuestion } from '@hangil/shared/exams/attempt';
import type { Entry } from '../../lib/exam/entries';

/** The answer sheet, by question id, whether it is kept (an attempt) or not (a preview). */
export interface Sheet {
  answerTo: (questionId: string) => AnswerValue | undefined;
  isFlagged: (questionId: string) => boolean;
  answer: (questionId: string, value: AnswerValue) => void;
  flag: (questionId: string, flagged: boolean) => void;
}

export type Section = ShownPaper['sections'][number];

/** The server's answers with this device's laid over them. The later one stands. */
export function merged(
  attempt: Attempt,
  entries: Entry[],
): { answers: Attempt['answers']; flags: Set<string> } {
  const [answers, flags] = [{ ...attempt.answers }, new Set(attempt.flags)];
  for (const entry of entries.filter(({ attemptId }) => attemptId === attempt.id)) {
    const { questionId, answeredAt } = entry;
    if ('flagged' in entry) flags[entry.flagged ? 'add' : 'delete'](questionId);
    else if (answeredAt >= (answers[questionId]?.answeredAt ?? '')) answers[questionId] = entry;
  }
  return { answers, flags };
}

export const questionsIn = ({ questions }: ShownPaper, sections: Section[]): ShownQuestion[] =>
  questions.filter(({ sectionId }) => sections.some(({ id }) => id === sectionId));

export const unansweredOf = (questions: ShownQuestion[], sheet: Sheet): ShownQuestion[] =>
  questions.filter(({ id }) => !isAnswered(sheet.answerTo(id)));
