import { MISTAKE_DAYS, type Overview } from '@hangil/shared/progress/contract';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { Chart } from './chart';

const SHOWN = 5;

export function MistakeKinds({ mistakes }: Pick<Overview, 'mistakes'>): ReactNode {
  const { t: app, common } = useWording();
  const t = useNamespace('progress');
  const most = mistakes[0]?.count ?? 0;
  return (
    <Chart
      title={t('mistakes.title')}
      caption={t(most ? 'mistakes.summary' : 'mistakes.none', { days: MISTAKE_DAYS })}
    >
      <Box component="ol" sx={{ display: 'grid', gap: 1, m: 0, p: 0, listStyle: 'none' }}>
        {mistakes.slice(0, SHOWN).map(({ code, count }) => (
          <li key={code}>
            <Box
              sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, typography: 'body2' }}
            >
              {common.mistakeKinds[code]} <b>{count}</b>
            </Box>
            <Box
              sx={{ height: 8, borderRadius: 1, bgcolor: 'warning.ink' }}
              style={{ width: `${(count / most) * 100}%` }}
            />
          </li>
        ))}
      </Box>
      <Button component={Link} to="/mistakes" sx={{ ml: -1.5, mt: 0.5, mb: -1 }}>
        {app('mistakes.title')}
      </Button>
    </Chart>
  );
}
