import { PRESETS } from '@hangil/shared/dashboard/range';
import { RequestError } from '@hangil/shared/http/request-error';
import { Alert, Box, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../components/loaded';
import { useAddress } from '../../components/use-address';
import { api } from '../../providers/connection';
import { zoneName } from '../../providers/zone-name';
import { useWording } from '../../providers/wording';
import { useDayWording } from './day-wording';
import { EndingPanel } from './ending-panel';
import { PeoplePanel, RevenuePanel, TrialsPanel } from './figure-panels';
import { RangePicker } from './range-picker';

const PAIRS = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' },
  gap: 2,
};

export function SchoolFigures(): ReactNode {
  const { t } = useWording();
  const { formatDays } = useDayWording();
  const { text, choice } = useAddress();
  const query = {
    preset: choice('range', PRESETS),
    from: text('from') || undefined,
    to: text('to') || undefined,
  };
  const figures = useQuery({
    queryKey: ['dashboard', 'figures', query],
    queryFn: ({ signal }) => api('GET /admin/dashboard', { query, signal }),
    placeholderData: keepPreviousData,
  });
  const { data, error, isPlaceholderData } = figures;
  const refusal = error instanceof RequestError && error.code === 'validation_failed' && error;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, mt: 1, mb: 2 }}>
      <RangePicker shown={data?.range} today={data?.today} />
      {data && (
        <Typography component="output" variant="body2" color="textSecondary" sx={{ mt: -1 }}>
          {t('dashboard.shown', {
            range: formatDays(data.range),
            before: formatDays(data.before),
            zone: zoneName(data.timeZone),
          })}
        </Typography>
      )}
      {refusal ? (
        <Alert severity="error">{Object.values(refusal.errors)[0] ?? refusal.message}</Alert>
      ) : (
        <Loaded query={figures}>
          {(shown) => (
            <Box
              aria-busy={isPlaceholderData}
              sx={{ ...PAIRS, opacity: isPlaceholderData ? 0.5 : 1 }}
            >
              <RevenuePanel {...shown} />
              <TrialsPanel {...shown} />
              <PeoplePanel {...shown} name="signUps" />
              <PeoplePanel {...shown} name="active" />
            </Box>
          )}
        </Loaded>
      )}
      <EndingPanel />
    </Box>
  );
}
