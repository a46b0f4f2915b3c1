import type { StepKind } from '@hangil/shared/courses/constants';
import EditNoteRounded from '@mui/icons-material/EditNoteRounded';
import MenuBookRounded from '@mui/icons-material/MenuBookRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import TimerRounded from '@mui/icons-material/TimerRounded';
import type { ComponentType } from 'react';
import type { ToneName } from './icon-tile';

interface StepLook {
  Icon: ComponentType;
  tone: ToneName;
  /** Holds items to be learned, where other steps are simply done or not. */
  counted: boolean;
  /** `id` is the group's, the lesson's or the exam's. What is opened from a course leads back to it. */
  path: (id: string, courseId: string | null) => string;
}

const groupPath =
  (kind: StepKind): StepLook['path'] =>
  (id, courseId) =>
    `/${kind}-groups/${id}${courseId ? `?course=${courseId}` : ''}`;

/** How each kind of step looks and where it leads, in a course and in a learner's history. */
export const STEP_LOOKS: Record<StepKind, StepLook> = {
  vocabulary: { Icon: StyleRounded, tone: 'primary', counted: true, path: groupPath('vocabulary') },
  grammar: { Icon: EditNoteRounded, tone: 'secondary', counted: true, path: groupPath('grammar') },
  lesson: {
    Icon: MenuBookRounded,
    tone: 'info',
    counted: false,
    path: (id, courseId) => `/courses/${courseId}/lessons/${id}`,
  },
  exam: {
    Icon: TimerRounded,
    tone: 'primary',
    counted: false,
    path: (id, courseId) => `/practice-tests/${id}${courseId ? `?course=${courseId}` : ''}`,
  },
};
