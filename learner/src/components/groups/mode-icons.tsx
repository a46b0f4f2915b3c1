import PsychologyRounded from '@mui/icons-material/PsychologyRounded';
import QuizRounded from '@mui/icons-material/QuizRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import type { ReactNode } from 'react';
import { IconTile } from '../icon-tile';

const LOOKS = {
  flashcard: { Icon: StyleRounded, tone: 'primary' },
  learn: { Icon: PsychologyRounded, tone: 'secondary' },
  test: { Icon: QuizRounded, tone: 'info' },
} as const;

export const MODES = ['flashcard', 'learn', 'test'] as const;

export function ModeIcon({
  mode,
  size,
}: {
  mode: (typeof MODES)[number];
  size?: number;
}): ReactNode {
  const { Icon, tone } = LOOKS[mode];
  return (
    <IconTile tone={tone} size={size}>
      <Icon />
    </IconTile>
  );
}
