import type { Passage, Question, Section } from '@hangil/shared/exams/paper';
import { draftId } from '../../components/random';

export interface Spot {
  section: number;
  question: number;
}

export function spotOf(sections: Section[], questionId: string): Spot | undefined {
  return sections
    .map(({ questions }, section) => ({
      section,
      question: questions.findIndex(({ id }) => id === questionId),
    }))
    .find(({ question }) => question >= 0);
}

/** One place up or down the whole paper, so past a section's edge it is in the next section. */
export function spotBeside(sections: Section[], from: Spot, way: -1 | 1): Spot | undefined {
  const question = from.question + way;
  if (sections[from.section]?.questions[question]) return { ...from, question };
  const section = from.section + way;
  const neighbour = sections[section];
  return neighbour && { section, question: way === 1 ? 0 : neighbour.questions.length };
}

export const isUsed = ({ id }: Passage, questions: Question[]): boolean =>
  questions.some(({ passageId }) => passageId === id);

const contentOf = ({ instruction, text, script, imageId, audioId }: Passage): string =>
  JSON.stringify([instruction, text, script, imageId, audioId]);

/** A passage belongs to a section, so it goes along: as a copy, while other questions still need it. */
export function withQuestionMoved(sections: Section[], from: Spot, to: Spot): Section[] {
  const [source, target] = [sections[from.section], sections[to.section]];
  const question = source?.questions[from.question];
  if (!source || !target || !question) return sections;
  const rest = source.questions.toSpliced(from.question, 1);
  if (source === target)
    return sections.with(to.section, {
      ...source,
      questions: rest.toSpliced(to.question, 0, question),
    });

  const passage = source.passages.find(({ id }) => id === question.passageId);
  const stays = passage && isUsed(passage, rest);
  const twin = passage && target.passages.find((one) => contentOf(one) === contentOf(passage));
  const carried = twin ?? (stays ? { ...passage, id: draftId() } : passage);
  const moved = { ...question, passageId: carried?.id ?? null };
  return sections
    .with(from.section, {
      ...source,
      passages: source.passages.filter((one) => stays || one !== passage),
      questions: rest,
    })
    .with(to.section, {
      ...target,
      passages: carried && !twin ? [...target.passages, carried] : target.passages,
      questions: target.questions.toSpliced(to.question, 0, moved),
    });
}

/** Puts one upload's id in place of another, wherever that now is. */
export function withMediaSwapped(sections: Section[], old: string, next: string | null): Section[] {
  const swap = (id: string | null): string | null => (id === old ? next : id);
  const swapped = <Part extends Passage | Question>(part: Part): Part => ({
    ...part,
    imageId: swap(part.imageId),
    audioId: swap(part.audioId),
  });
  return sections.map((section) => ({
    ...section,
    audioId: swap(section.audioId),
    passages: section.passages.map(swapped),
    questions: section.questions.map((question) => ({
      ...swapped(question),
      options: question.options.map((option) => ({ ...option, imageId: swap(option.imageId) })),
    })),
  }));
}
