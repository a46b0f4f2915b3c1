import LocalFireDepartmentRounded from '@mui/icons-material/LocalFireDepartmentRounded';
import { Box, Paper, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { IconTile } from '../../../components/icon-tile';
import { Pending } from '../../../components/states';
import { STEP_LOOKS } from '../../../components/step-kinds';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { PROGRESS_KEY } from '../../../lib/study/answer-queue';
import { ActivityCalendar } from './activity-calendar';
import { Forecast } from './forecast';
import { MistakeKinds } from './mistake-kinds';

export function Overview(): ReactNode {
  const { language } = useWording();
  const t = useNamespace('progress');
  const { data, error, refetch } = useQuery({
    queryKey: [PROGRESS_KEY, 'overview'],
    queryFn: () => api('GET /progress'),
    refetchOnWindowFocus: true,
    meta: { quiet: true },
  });
  if (!data) return <Pending title={t('failed')} error={error} retry={refetch} />;
  const figures = [
    { ...STEP_LOOKS.vocabulary, name: 'vocabulary', count: data.known.vocabulary },
    { ...STEP_LOOKS.grammar, name: 'grammar', count: data.known.grammar },
    { Icon: LocalFireDepartmentRounded, tone: 'warning', name: 'streak', count: data.streak },
  ] as const;
  return (
    <Box sx={{ display: 'grid', gap: 1.5, mb: 2 }}>
      <Box
        component="ul"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(3, 1fr)',
          gap: { xs: 1, sm: 1.5 },
          m: 0,
          p: 0,
        }}
      >
        {figures.map(({ Icon, tone, name, count }) => (
          <Paper
            component="li"
            key={name}
            sx={{
              display: 'flex',
              flexDirection: { xs: 'column', sm: 'row' },
              alignItems: 'center',
              gap: { xs: 0.5, sm: 1.5 },
              px: { xs: 0.5, sm: 2 },
              py: 1.5,
              textAlign: { xs: 'center', sm: 'start' },
            }}
          >
            <IconTile tone={tone} size={40}>
              <Icon />
            </IconTile>
            <Typography variant="body2" color="textSecondary">
              <Typography variant="h2" component="b" color="textPrimary" sx={{ display: 'block' }}>
                {count.toLocaleString(language)}
              </Typography>{' '}
              {t(`figures.${name}`, { count })}
            </Typography>
          </Paper>
        ))}
      </Box>
      <ActivityCalendar today={data.today} calendar={data.calendar} />
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 1.5 }}>
        <Forecast forecast={data.forecast} />
        <MistakeKinds mistakes={data.mistakes} />
      </Box>
    </Box>
  );
}
