import TimerOutlined from '@mui/icons-material/TimerOutlined';
import WarningRounded from '@mui/icons-material/WarningRounded';
import { Box } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { Tag } from '../../../components/tag';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { toast } from '../../../lib/toast';
import type { ServerClock } from '../server-clock';
import { useTicking } from '../use-ticking';

const WARNING_MINUTES = [1, 5];

const twoDigits = (part: number): string => String(Math.floor(part)).padStart(2, '0');

export function Timer({ clock, endsAt }: { clock: ServerClock; endsAt: string | null }): ReactNode {
  const t = useNamespace('exams');
  const seconds = useTicking(() =>
    endsAt ? Math.max(0, Math.ceil((Date.parse(endsAt) - clock.now()) / 1000)) : Infinity,
  );
  const warning = WARNING_MINUTES.find((minutes) => seconds <= minutes * 60);
  // A timer is not read out as it runs, and a message is.
  const message = warning && t('room.minutesLeft', { count: warning });
  useEffect(() => {
    if (message) toast.info(message);
  }, [message]);

  if (!endsAt) return <Tag>{t('room.untimed')}</Tag>;
  const tone = warning ? 'error' : 'primary';
  return (
    <Box
      role="timer"
      aria-label={t('room.timeLeft')}
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        flex: 'none',
        px: 1.25,
        py: 0.5,
        borderRadius: 99,
        bgcolor: `${tone}.soft`,
        color: `${tone}.ink`,
        fontWeight: 800,
        fontVariantNumeric: 'tabular-nums',
      }}
    >
      {warning ? <WarningRounded fontSize="small" /> : <TimerOutlined fontSize="small" />}
      {twoDigits(seconds / 60)}:{twoDigits(seconds % 60)}
    </Box>
  );
}
