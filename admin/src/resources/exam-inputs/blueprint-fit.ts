import { durationOf, pointsOf, sumOf } from '@hangil/shared/exams/outline';
import type { Section } from '@hangil/shared/exams/paper';
import type { BlueprintInput } from '@hangil/shared/exams/schemas';
import { newQuestion, newSection } from './drafts';

type Plan = BlueprintInput['sections'];

/** In whole points where it can be, and the later questions get what is left over. */
function shares(points: number, count: number): number[] {
  const scale = Number.isInteger(points) && points >= count ? 1 : 100;
  const units = Math.round(points * scale);
  return Array.from({ length: count }, (_, at) => Math.floor((units + at) / count) / scale);
}

export const layOut = (plan: Plan): Section[] =>
  plan.map(({ name, skill, minutes, firstNumber, questions, points }) => ({
    ...newSection(skill),
    name,
    minutes,
    firstNumber,
    questions: shares(points, questions).map((share) =>
      newQuestion(skill === 'write' ? 'essay' : 'choice', share),
    ),
  }));

export interface Difference {
  what: 'questions' | 'points' | 'minutes' | 'missing' | 'extra' | 'duration';
  name: string;
  actual: number;
  planned: number;
}

/** Sections are paired by skill, in order, whatever they are called. */
export function differencesFrom(plan: Plan, sections: Section[], duration: number): Difference[] {
  const unpaired = new Set(sections);
  const paired = plan.flatMap(({ name, skill, questions, points, minutes }): Difference[] => {
    const section = [...unpaired].find((one) => one.skill === skill);
    if (!section) return [{ what: 'missing', name, actual: 0, planned: questions }];
    unpaired.delete(section);
    return [
      { what: 'questions', name, actual: section.questions.length, planned: questions },
      { what: 'points', name, actual: pointsOf(section.questions), planned: points },
      { what: 'minutes', name, actual: section.minutes ?? minutes, planned: minutes },
    ];
  });
  const extra = [...unpaired].map(({ name, questions }): Difference => ({
    what: 'extra',
    name,
    actual: questions.length,
    planned: 0,
  }));
  const whole: Difference = {
    what: 'duration',
    name: '',
    actual: durationOf(sections, duration),
    planned: sumOf(plan.map(({ minutes }) => minutes)),
  };
  return [...paired, ...extra, whole].filter(({ actual, planned }) => actual !== planned);
}
