import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { useWording } from '../../lib/i18n/use-wording';

/** As `08:00`. A plain number as a key would be listed before the first choice. */
const timeOf = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;
const TIMES = Array.from({ length: 24 }, (_, hour) => timeOf(hour));

interface Props {
  hour: number | null;
  onChange: (hour: number | null) => void;
}

export function ReminderField({ hour, onChange }: Props): ReactNode {
  const { t } = useWording();
  return (
    <Box sx={{ display: 'grid' }}>
      <Box aria-hidden sx={{ fontWeight: 700, mb: 0.75 }}>
        {t('reminders.label')}
      </Box>
      <SelectField
        label={t('reminders.label')}
        any={t('reminders.off')}
        choices={Object.fromEntries(TIMES.map((time) => [time, t('reminders.at', { time })]))}
        value={hour === null ? '' : timeOf(hour)}
        onChange={(time) => onChange(time ? TIMES.indexOf(time) : null)}
      />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
        {t('reminders.hint')}
      </Typography>
    </Box>
  );
}
