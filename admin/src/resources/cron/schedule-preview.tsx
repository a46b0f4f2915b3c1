import { refusedFields } from '@hangil/shared/http/request-error';
import { Box, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { ShortTime } from '../../components/short-time';
import { useDebounced } from '../../components/use-debounced';
import { api } from '../../providers/connection';
import { useLanguage } from '../../providers/language';
import { zoneName } from '../../providers/zone-name';
import { useWording } from '../../providers/wording';
import { ScheduleWords } from './labels';

/** What an expression means and when it would run, or what is wrong with it. */
export function SchedulePreview(props: { expression: string }): ReactNode {
  const { t } = useWording();
  const expression = useDebounced(props.expression);
  const { data, error } = useQuery({
    queryKey: ['cron-preview', expression, useLanguage()],
    queryFn: async () => ({
      ...(await api('GET /admin/cron-preview', { query: { expression } })),
      expression,
    }),
    enabled: expression !== '',
    placeholderData: keepPreviousData,
  });
  if (expression === '') return null;
  const fault = refusedFields(error).expression;

  return (
    <Box
      aria-live="polite"
      sx={{ p: 2, borderRadius: 1, bgcolor: error ? 'error.light' : 'primary.light' }}
    >
      {error && <Typography color="error">{fault ?? error.message}</Typography>}
      {!error && !data && t('state.loading')}
      {!error && data && (
        <>
          <Typography sx={{ fontWeight: 700 }}>
            <ScheduleWords expression={data.expression} />
          </Typography>
          <Typography variant="body2" sx={{ mt: 1 }}>
            {t('cron.nextRuns', { zone: zoneName(data.timeZone) })}
          </Typography>
          <Facts>
            {data.times.map((time) => (
              <ShortTime key={time} at={time} hours24 />
            ))}
          </Facts>
        </>
      )}
    </Box>
  );
}
