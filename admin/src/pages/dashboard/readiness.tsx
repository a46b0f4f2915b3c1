import { type Readiness, SET_UP_STEPS, type SetUpStep } from '@hangil/shared/dashboard/contract';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import ChevronRightRounded from '@mui/icons-material/ChevronRightRounded';
import RadioButtonUncheckedRounded from '@mui/icons-material/RadioButtonUncheckedRounded';
import { Alert, Box, Button, CardActionArea, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Panel } from '../../components/panel';
import { RowList } from '../../components/row-list';
import { WaitingNote } from '../../components/waiting-note';
import { resourcePath, settingsPath } from '../../generator/places';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';

const PLACES: Record<SetUpStep, string> = {
  name: settingsPath('branding'),
  mail: settingsPath('mail'),
  bank: settingsPath('payments'),
  content: resourcePath('vocabulary-groups'),
};

function Step({ step, isDone }: { step: SetUpStep; isDone: boolean }): ReactNode {
  const { t } = useWording();
  return (
    <li>
      <CardActionArea
        component={Link}
        to={PLACES[step]}
        sx={{ display: 'flex', gap: 1.5, py: 1.25 }}
      >
        {isDone ? (
          <CheckCircleRounded color="success" titleAccess={t('dashboard.setUp.done')} />
        ) : (
          <RadioButtonUncheckedRounded color="disabled" />
        )}
        <Box sx={{ flex: 1 }}>
          <Typography color={isDone ? 'textSecondary' : 'textPrimary'} sx={{ fontWeight: 700 }}>
            {t(`dashboard.setUp.${step}`)}
          </Typography>
          {!isDone && (
            <Typography variant="body2" color="textSecondary">
              {t(`dashboard.setUp.${step}Hint`)}
            </Typography>
          )}
        </Box>
        <ChevronRightRounded color="action" />
      </CardActionArea>
    </li>
  );
}

function Checklist({ done }: Pick<Readiness, 'done'>): ReactNode {
  const { t } = useWording();
  const [finished, all] = [SET_UP_STEPS.filter((step) => done[step]).length, SET_UP_STEPS.length];
  if (finished === all) return null;
  const title = t('dashboard.setUp.title');
  return (
    <Box sx={{ mb: 2 }}>
      <Panel title={title} hint={t('dashboard.setUp.progress', { finished, all })}>
        <RowList label={title}>
          {SET_UP_STEPS.map((step) => (
            <Step key={step} step={step} isDone={done[step]} />
          ))}
        </RowList>
      </Panel>
    </Box>
  );
}

/** Takes no room in a school that is set up and running well. */
export function SchoolReadiness(): ReactNode {
  const { t } = useWording();
  const { data, isError, refetch } = useQuery({
    queryKey: ['dashboard', 'readiness'],
    queryFn: ({ signal }) => api('GET /admin/dashboard/readiness', { signal }),
  });
  // Silence would say that all is well.
  if (isError) {
    const retry = (
      <Button color="inherit" onClick={() => void refetch()} sx={{ whiteSpace: 'nowrap' }}>
        {t('action.retry')}
      </Button>
    );
    return (
      <Alert severity="warning" action={retry} sx={{ mb: 2, alignItems: 'center' }}>
        {t('dashboard.unchecked')}
      </Alert>
    );
  }
  if (!data) return null;
  const { done, mail, failingJobs } = data;
  return (
    <>
      {mail !== 'sent' && (
        <WaitingNote severity="warning" to={PLACES.mail} label={t('dashboard.mail.go')}>
          {t(`dashboard.mail.${mail}`)}
        </WaitingNote>
      )}
      {failingJobs.length > 0 && (
        <WaitingNote severity="warning" to="/cron" label={t('dashboard.jobs.go')}>
          {t('dashboard.jobs.failing', { count: failingJobs.length })}
        </WaitingNote>
      )}
      <Checklist done={done} />
    </>
  );
}
