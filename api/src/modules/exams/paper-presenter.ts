import type {
  ShownPaper,
  ShownPassage,
  ShownQuestion,
  Solution,
} from '@hangil/shared/exams/attempt';
import type { PlacedQuestion } from '@hangil/shared/exams/outline';
import type { Passage, Question } from '@hangil/shared/exams/paper';
import type { Context } from '../../platform/context';
import type { Id } from '../../platform/database/model';
import { keepJson } from '../../platform/kept-json';
import { hourNow, mediaUrl } from '../media/service';
import type { Sat } from './versions';

// These name each field that leaves, and only `presentSolution` names a key.

const link = (ctx: Context, id: string | null): string | undefined =>
  id ? mediaUrl(ctx, id) : undefined;

function presentMaterial(
  ctx: Context,
  { id, text, imageId, audioId, script }: Omit<Passage, 'instruction'>,
  withScript: boolean,
): Omit<ShownPassage, 'instruction'> {
  return {
    id,
    text,
    image: link(ctx, imageId),
    audio: link(ctx, audioId),
    script: (withScript && script) || undefined,
  };
}

export const presentPassage = (
  ctx: Context,
  passage: Passage,
  withScript: boolean,
): ShownPassage => ({
  ...presentMaterial(ctx, passage, withScript),
  instruction: passage.instruction,
});

export function presentQuestion(
  ctx: Context,
  question: PlacedQuestion,
  withScript: boolean,
): ShownQuestion {
  const { kind } = question;
  return {
    ...presentMaterial(ctx, question, withScript),
    number: question.number,
    sectionId: question.sectionId,
    passageId: question.passageId,
    kind,
    points: question.points,
    options: (kind === 'choice' ? question.options : []).map(({ text, imageId }) => ({
      text,
      image: link(ctx, imageId),
    })),
    blankCount: kind === 'short' ? question.blanks.length : 0,
    minLength: question.minLength,
    maxLength: question.maxLength,
  };
}

export function presentSolution(question: Question): Solution {
  const { kind, modelAnswer, rubric, explanation, translations } = question;
  return {
    correct: kind === 'choice' ? question.correct : null,
    blanks: kind === 'short' ? question.blanks : [],
    modelAnswer,
    rubric,
    explanation,
    translations,
  };
}

type Contents = Pick<ShownPaper, 'passages' | 'questions'>;

/** Until submission, a script is sent only where the device has to speak it. */
function presentContents(ctx: Context, paper: Sat, submitted: boolean): Contents {
  const passages = paper.sections.flatMap((section) =>
    section.passages.map((passage) => ({
      ...passage,
      recorded: passage.audioId ?? section.audioId,
    })),
  );
  const recorded = new Set([
    ...paper.sections.filter(({ audioId }) => audioId).map(({ id }) => id),
    ...passages.filter(({ audioId }) => audioId).map(({ id }) => id),
  ]);
  const isRecorded = ({ audioId, passageId, sectionId }: PlacedQuestion): boolean =>
    audioId !== null || recorded.has(sectionId) || recorded.has(passageId ?? '');
  return {
    passages: passages.map((passage) =>
      presentPassage(ctx, passage, submitted || !passage.recorded),
    ),
    questions: paper.questions.map((question) =>
      presentQuestion(ctx, question, submitted || !isRecorded(question)),
    ),
  };
}

type Kept = WeakMap<Sat, { hour: number; contents: Contents }>;
const kept: Record<'open' | 'submitted', Kept> = { open: new WeakMap(), submitted: new WeakMap() };

/** A whole hall gets the same, so it is made once for each hour's links. */
function contentsOf(ctx: Context, paper: Sat, submitted: boolean): Contents {
  const [papers, hour] = [kept[submitted ? 'submitted' : 'open'], hourNow(ctx)];
  const last = papers.get(paper);
  if (last?.hour === hour) return last.contents;
  const contents = presentContents(ctx, paper, submitted);
  Object.values(contents).forEach(keepJson);
  papers.set(paper, { hour, contents });
  return contents;
}

export function presentPaper(
  ctx: Context,
  paper: Sat,
  {
    examId,
    sectionEnds,
    submitted,
  }: { examId: Id | string; sectionEnds?: Date[]; submitted: boolean },
): ShownPaper {
  return {
    examId: examId.toString(),
    name: paper.name,
    translations: paper.translations,
    language: paper.language,
    duration: paper.duration,
    sections: paper.sections.map(({ id, name, skill, minutes, audioId }, at) => ({
      id,
      name,
      skill,
      minutes,
      audio: link(ctx, audioId),
      endsAt: sectionEnds?.[at]?.toISOString() ?? null,
    })),
    ...contentsOf(ctx, paper, submitted),
  };
}
