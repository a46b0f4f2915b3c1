import type { StepKind } from '@hangil/shared/courses/constants';
import type { ComponentType } from 'react';
import { ExamStep } from './exam-step';
import { GroupStep } from './group-step';
import { LessonStep } from './lesson-step';
import type { Step } from './path';
import type { StepProps } from './step-item';

interface StepEditor {
  empty: (id: string) => Step;
  Editor: ComponentType<StepProps>;
}

/** A new kind of step does not compile until it is here and has its name in `course.kinds`. */
export const STEP_EDITORS: Record<StepKind, StepEditor> = {
  vocabulary: { empty: (id) => ({ id, kind: 'vocabulary', groupId: '' }), Editor: GroupStep },
  grammar: { empty: (id) => ({ id, kind: 'grammar', groupId: '' }), Editor: GroupStep },
  lesson: { empty: (id) => ({ id, kind: 'lesson', title: '', body: '' }), Editor: LessonStep },
  exam: { empty: (id) => ({ id, kind: 'exam', examId: '' }), Editor: ExamStep },
};
