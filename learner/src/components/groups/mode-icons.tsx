import EditRounded from '@mui/icons-material/EditRounded';
import MicRounded from '@mui/icons-material/MicRounded';
import PsychologyRounded from '@mui/icons-material/PsychologyRounded';
import QuizRounded from '@mui/icons-material/QuizRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import type { ReactNode } from 'react';
import type { Mode } from '../../lib/study/deck';
import { IconTile } from '../icon-tile';

const LOOKS = {
  flashcard: { Icon: StyleRounded, tone: 'primary' },
  learn: { Icon: PsychologyRounded, tone: 'secondary' },
  test: { Icon: QuizRounded, tone: 'info' },
  speak: { Icon: MicRounded, tone: 'error' },
  write: { Icon: EditRounded, tone: 'success' },
} as const;

export function ModeIcon({ mode, size }: { mode: Mode; size?: number }): ReactNode {
  const { Icon, tone } = LOOKS[mode];
  return (
    <IconTile tone={tone} size={size}>
      <Icon />
    </IconTile>
  );
}
