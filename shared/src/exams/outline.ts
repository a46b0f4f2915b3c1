import type { Question, Section } from './paper';

/** Points have two decimals, which floating-point sums do not keep. */
export const rounded = (points: number): number => Math.round(points * 100) / 100;

export const sumOf = (values: readonly number[]): number =>
  rounded(values.reduce((sum, value) => sum + value, 0));

export const pointsOf = (questions: readonly { points: number }[]): number =>
  sumOf(questions.map(({ points }) => points));

export interface PlacedQuestion extends Question {
  sectionId: string;
  /** As it is printed. It may start again in a later section. */
  number: number;
}

/** The number of each section's first question. */
export function firstNumbers(
  sections: readonly { firstNumber: number | null; questions: readonly unknown[] }[],
): number[] {
  let next = 1;
  return sections.map(({ firstNumber, questions }) => {
    const first = firstNumber ?? next;
    next = first + questions.length;
    return first;
  });
}

export function questionsOf(sections: readonly Section[]): PlacedQuestion[] {
  const firsts = firstNumbers(sections);
  return sections.flatMap(({ id: sectionId, questions }, index) =>
    questions.map((question, at) => ({
      ...question,
      sectionId,
      number: (firsts[index] ?? 1) + at,
    })),
  );
}

export const hasOwnTimes = (sections: readonly Pick<Section, 'minutes'>[]): boolean =>
  sections.length > 0 && sections.every(({ minutes }) => minutes !== null);

/** The sections' own times, where they have them, overrule the exam's. */
export const durationOf = (
  sections: readonly Pick<Section, 'minutes'>[],
  duration: number,
): number =>
  hasOwnTimes(sections) ? sumOf(sections.map(({ minutes }) => minutes ?? 0)) : duration;
