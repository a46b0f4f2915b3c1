import type { InputOf } from '@hangil/shared/resources';
import { Types } from 'mongoose';
import type { Id } from '../../platform/database/model';
import type { LessonText, StepRow, UnitRow } from './model';
import { stepsOf } from './outline';

type UnitInput = NonNullable<InputOf<'courses'>['units']>[number];

/** Each of these rows' ids can be claimed once. Any other claim gets a new id. */
function idsFrom(rows: readonly { _id: Id }[]): (claimed: string | undefined) => Id {
  const unclaimed = new Set(rows.map(({ _id }) => _id.toString()));
  return (claimed) =>
    claimed && unclaimed.delete(claimed) ? new Types.ObjectId(claimed) : new Types.ObjectId();
}

/** The units that a teacher sent, as they are stored in place of `before`. */
export function storedUnits(
  input: readonly UnitInput[],
  before: readonly UnitRow[],
): { units: UnitRow[]; texts: LessonText[] } {
  const [unitId, stepId] = [idsFrom(before), idsFrom(stepsOf(before))];
  const texts: LessonText[] = [];

  function storedStep(step: UnitInput['steps'][number]): StepRow {
    const _id = stepId(step.id);
    if (step.kind === 'exam')
      return { _id, kind: step.kind, examId: new Types.ObjectId(step.examId) };
    if (step.kind !== 'lesson')
      return { _id, kind: step.kind, groupId: new Types.ObjectId(step.groupId) };
    const { kind, title, body, translations, activities = [], free = false } = step;
    texts.push({ _id, body, translations: translations?.body, activities });
    return { _id, kind, title, translations: translations?.title, free };
  }

  const units = input.map((unit) => ({
    _id: unitId(unit.id),
    title: unit.title,
    translations: unit.translations?.title,
    steps: unit.steps.map(storedStep),
  }));
  return { units, texts };
}
