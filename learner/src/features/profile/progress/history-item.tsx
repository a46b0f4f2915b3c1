import type { StepKind } from '@hangil/shared/courses/constants';
import type { HistoryRow } from '@hangil/shared/progress/contract';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { IconTile } from '../../../components/icon-tile';
import { stretchedLink } from '../../../components/link-card';
import { StatusTag } from '../../../components/status-tag';
import { STEP_LOOKS } from '../../../components/step-kinds';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { formatDuration } from '../../../lib/duration';

interface Props {
  row: HistoryRow & { kind: StepKind };
  to: string;
  progress: string;
  /** What it came to, under its name. */
  children?: ReactNode;
}

export function HistoryItem({ row, to, progress, children }: Props): ReactNode {
  const { t: app, language, locale, formatDate } = useWording();
  const t = useNamespace('progress');
  const { Icon, tone } = STEP_LOOKS[row.kind];
  const name = row.translations.name[language] ?? row.name;
  const facts = {
    date: formatDate(row.date),
    status: <StatusTag status={row.status} />,
    progress,
    time: row.seconds ? formatDuration(row.seconds, locale) : t('row.notTimed'),
  };
  return (
    <Box
      component="li"
      sx={{ position: 'relative', p: 2, '& a:focus-visible::after': { outlineOffset: -4 } }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <IconTile tone={tone} size={40}>
          <Icon />
        </IconTile>
        <div>
          <Typography variant="h3">
            {/* An attempt outlives its exam. */}
            {row.available || row.kind === 'exam' ? (
              <Link component={RouterLink} to={to} sx={stretchedLink}>
                {name}
              </Link>
            ) : (
              name
            )}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {app(`steps.kinds.${row.kind}`)}
            {!row.available && ` · ${t('row.gone')}`}
          </Typography>
          {children}
        </div>
      </Box>
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
          gap: 1,
          m: 0,
          mt: 1.25,
        }}
      >
        {(['date', 'status', 'progress', 'time'] as const).map((fact) => (
          <div key={fact}>
            <Typography component="dt" variant="caption" color="textSecondary">
              {t(`row.${fact}`)}
            </Typography>
            <Typography component="dd" variant="body2">
              {facts[fact]}
            </Typography>
          </div>
        ))}
      </Box>
    </Box>
  );
}
