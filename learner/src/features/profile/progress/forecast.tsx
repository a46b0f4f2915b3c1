import type { Overview } from '@hangil/shared/progress/contract';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { Chart, dayFormat } from './chart';

const TALLEST = 88;

export function Forecast({ forecast }: Pick<Overview, 'forecast'>): ReactNode {
  const { locale } = useWording();
  const t = useNamespace('progress');
  const counts = forecast.map(({ due }) => due);
  const most = Math.max(1, ...counts);
  const weekday = dayFormat(locale, { weekday: 'short' });
  const date = dayFormat(locale, { weekday: 'long', day: 'numeric', month: 'long' });
  return (
    <Chart
      title={t('forecast.title')}
      caption={t('forecast.summary', { count: counts.reduce((sum, due) => sum + due, 0) })}
    >
      <Box
        component="ol"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(7, minmax(0, 1fr))',
          alignItems: 'end',
          gap: 0.75,
          m: 0,
          p: 0,
          listStyle: 'none',
          textAlign: 'center',
          whiteSpace: 'nowrap',
        }}
      >
        {forecast.map(({ day, due }) => (
          <li key={day}>
            <Box
              // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- drawn with elements, so there is no file for an img
              role="img"
              aria-label={t('calendar.day', { date: date(day), count: due })}
              sx={{ typography: 'body2' }}
            >
              {due}
              <Box
                sx={{ borderRadius: 0.75, bgcolor: due ? 'primary.ink' : 'divider' }}
                style={{ height: Math.max(4, (due / most) * TALLEST) }}
              />
              <Box sx={{ mt: 0.5, fontSize: '0.75rem', color: 'text.secondary' }}>
                {weekday(day)}
              </Box>
            </Box>
          </li>
        ))}
      </Box>
    </Chart>
  );
}
