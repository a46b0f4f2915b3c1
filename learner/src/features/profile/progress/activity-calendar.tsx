import { CALENDAR_WEEKS, type Overview } from '@hangil/shared/progress/contract';
import { addDays } from '@hangil/shared/study/day';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Fold } from '../../../components/fold';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { Chart, dayFormat } from './chart';

/** The fewest items in a day that earn each shade. */
const SHADES = [
  { from: 0, opacity: 0.55 },
  { from: 10, opacity: 0.7 },
  { from: 20, opacity: 0.85 },
  { from: 40, opacity: 1 },
];

const squares = {
  '& i': { aspectRatio: '1', borderRadius: '25%', bgcolor: 'divider' },
  '& i[data-studied]': { bgcolor: 'primary.ink' },
};

/** A column for each week, from Monday down, ending today. */
export function ActivityCalendar({
  today,
  calendar,
}: Pick<Overview, 'today' | 'calendar'>): ReactNode {
  const { locale } = useWording();
  const t = useNamespace('progress');
  const length = 7 * (CALENDAR_WEEKS - 1) + (new Date(today).getUTCDay() || 7);
  const first = addDays(today, 1 - length);
  const days = Array.from({ length }, (_, at) => addDays(first, at));
  const studied = new Map(
    calendar.filter(({ day }) => day >= first).map(({ day, items }) => [day, items]),
  );
  const [month, date] = [
    dayFormat(locale, { month: 'short' }),
    dayFormat(locale, { dateStyle: 'medium' }),
  ];
  const describe = (day: string): string =>
    t('calendar.day', { date: date(day), count: studied.get(day) ?? 0 });
  const summary = t('calendar.summary', { count: studied.size, weeks: CALENDAR_WEEKS });
  return (
    <Chart title={t('calendar.title')} caption={summary}>
      <Box
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- drawn with elements, so there is no file for an img
        role="img"
        aria-label={summary}
        sx={{
          ...squares,
          display: 'grid',
          gridTemplateColumns: `repeat(${CALENDAR_WEEKS}, minmax(0, 1fr))`,
          gap: { xs: '2px', sm: '4px' },
          // Vietnamese names of months run into each other on a phone.
          '& small:nth-last-of-type(even)': { display: { xs: 'none', sm: 'block' } },
          '& small': {
            gridRow: 1,
            fontSize: '0.6875rem',
            whiteSpace: 'nowrap',
            color: 'text.secondary',
          },
        }}
      >
        {days.map((day, at) => {
          const week = Math.floor(at / 7) + 1;
          // The last two columns leave no room for a name.
          return (
            day.endsWith('-01') &&
            week < CALENDAR_WEEKS - 1 && (
              <small key={day} style={{ gridColumn: week }}>
                {month(day)}
              </small>
            )
          );
        })}
        {days.map((day, at) => {
          const items = studied.get(day);
          const shade =
            items === undefined ? undefined : SHADES.findLast(({ from }) => items >= from);
          return (
            <i
              key={day}
              title={describe(day)}
              data-studied={shade && ''}
              style={{
                gridRow: (at % 7) + 2,
                gridColumn: Math.floor(at / 7) + 1,
                opacity: shade?.opacity,
              }}
            />
          );
        })}
      </Box>
      <Box
        aria-hidden
        sx={{
          ...squares,
          display: 'flex',
          justifyContent: 'end',
          alignItems: 'center',
          gap: 0.5,
          my: 1,
          typography: 'caption',
          color: 'text.secondary',
        }}
      >
        {t('calendar.less')}
        {SHADES.map(({ opacity }) => (
          <i key={opacity} data-studied="" style={{ width: 11, opacity }} />
        ))}
        {t('calendar.more')}
      </Box>
      {studied.size > 0 && (
        <Fold folded title={t('calendar.list')}>
          {[...studied.keys()].reverse().map((day) => (
            <Typography key={day} variant="body2">
              {describe(day)}
            </Typography>
          ))}
        </Fold>
      )}
    </Chart>
  );
}
