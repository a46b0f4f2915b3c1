import type { Review } from '@hangil/shared/exams/attempt';
import { sumOf } from '@hangil/shared/exams/outline';

/** A mark as it is being typed. `parts` follow the rubric, and only their sum is stored. */
export interface MarkDraft {
  points: string;
  comment: string;
  parts: string[];
}

export const draftOf = ({ mark, rubric }: Review): MarkDraft => ({
  points: mark ? String(mark.points) : '',
  comment: mark?.comment ?? '',
  parts: rubric.map(() => ''),
});

/** Undefined unless it is from 0 to `most`, with two decimals at most. Vietnamese writes 7,5. */
export function pointsIn(typed: string, most: number): number | undefined {
  const text = typed.trim().replace(',', '.');
  return /^\d+(\.\d{0,2})?$/.test(text) && Number(text) <= most ? Number(text) : undefined;
}

/** The sum of what is typed, or no points while a line is wrong, so that none is dropped unseen. */
export function withParts(draft: MarkDraft, parts: string[], rubric: Review['rubric']): MarkDraft {
  const typed = rubric.flatMap(({ points }, at) =>
    parts[at] ? [pointsIn(parts[at], points)] : [],
  );
  const sound = typed.length > 0 && typed.every((points) => points !== undefined);
  return { ...draft, parts, points: sound ? String(sumOf(typed)) : '' };
}
