import type { QuestionKind, SectionSkill } from '@hangil/shared/exams/constants';
import type { Passage, Question, Section } from '@hangil/shared/exams/paper';
import { draftId } from '../../components/random';

const NO_MATERIAL = { text: '', imageId: null, audioId: null, script: '' };
export const EMPTY_OPTION: Question['options'][number] = { text: '', imageId: null };
const USUAL_OPTIONS = 4;

/** What was written for another kind stays, so that a slip of the picker loses nothing. */
export function withKind(question: Question, kind: QuestionKind): Question {
  const { options, blanks, rubric } = question;
  return {
    ...question,
    kind,
    options:
      kind === 'choice' && options.length === 0
        ? Array.from({ length: USUAL_OPTIONS }, () => ({ ...EMPTY_OPTION }))
        : options,
    blanks: kind === 'short' && blanks.length === 0 ? [{ accepted: [] }] : blanks,
    rubric: rubric.filter(({ name }) => name.trim() !== ''),
  };
}

export function newQuestion(kind: QuestionKind, points: number): Question {
  const question: Question = {
    id: draftId(),
    kind,
    ...NO_MATERIAL,
    passageId: null,
    points,
    category: '',
    explanation: '',
    translations: { explanation: {} },
    options: [],
    correct: null,
    blanks: [],
    modelAnswer: '',
    minLength: null,
    maxLength: null,
    rubric: [],
  };
  return withKind(question, kind);
}

export const newPassage = (): Passage => ({ id: draftId(), instruction: '', ...NO_MATERIAL });

export const newSection = (skill: SectionSkill): Section => ({
  id: draftId(),
  name: '',
  skill,
  minutes: null,
  firstNumber: null,
  audioId: null,
  passages: [],
  questions: [],
});

/** Removing it loses nothing that was typed. */
export const isBlank = (question: Question): boolean =>
  ![
    question.text,
    question.script,
    question.imageId,
    question.audioId,
    question.explanation,
    question.modelAnswer,
    ...question.options.flatMap(({ text, imageId }) => [text, imageId]),
    ...question.blanks.flatMap(({ accepted }) => accepted),
  ].some(Boolean);
