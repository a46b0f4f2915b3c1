import type { Review, ShownQuestion } from '@hangil/shared/exams/attempt';
import type { Outcome } from '@hangil/shared/exams/constants';
import CheckRounded from '@mui/icons-material/CheckRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import ContrastRounded from '@mui/icons-material/ContrastRounded';
import HourglassEmptyRounded from '@mui/icons-material/HourglassEmptyRounded';
import RemoveRounded from '@mui/icons-material/RemoveRounded';
import type { ComponentType } from 'react';
import type { ToneName } from '../../components/icon-tile';

export interface Reviewed {
  question: ShownQuestion;
  review: Review;
}

export const TABS = ['answers', 'incorrect', 'correct'] as const;
export type Tab = (typeof TABS)[number];

/** `tab` is where it is listed besides `answers`, which has every question. */
export const OUTCOME_LOOKS: Record<Outcome, { Icon: ComponentType; tone: ToneName; tab?: Tab }> = {
  correct: { Icon: CheckRounded, tone: 'success', tab: 'correct' },
  partial: { Icon: ContrastRounded, tone: 'warning', tab: 'incorrect' },
  wrong: { Icon: CloseRounded, tone: 'error', tab: 'incorrect' },
  unanswered: { Icon: RemoveRounded, tone: 'error', tab: 'incorrect' },
  awaiting: { Icon: HourglassEmptyRounded, tone: 'info' },
};
