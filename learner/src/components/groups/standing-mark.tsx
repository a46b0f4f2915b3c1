import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import RadioButtonUncheckedRounded from '@mui/icons-material/RadioButtonUncheckedRounded';
import TimelapseRounded from '@mui/icons-material/TimelapseRounded';
import type { ReactNode } from 'react';

const LOOKS = {
  known: { Icon: CheckCircleRounded, color: 'success.ink' },
  learning: { Icon: TimelapseRounded, color: 'warning.ink' },
  new: { Icon: RadioButtonUncheckedRounded, color: 'text.disabled' },
};

/** How a learner stands with an item. */
export type Standing = keyof typeof LOOKS;

export function StandingMark({
  standing,
  label,
}: {
  standing: Standing;
  label?: string;
}): ReactNode {
  const { Icon, color } = LOOKS[standing];
  return <Icon fontSize="small" titleAccess={label} sx={{ color }} />;
}
