import type { OwnClass } from '@hangil/shared/classes/contract';
import VisibilityRounded from '@mui/icons-material/VisibilityRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { Callout } from '../../components/callout';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { toast } from '../../lib/toast';
import { ClassHeading } from './class-heading';
import { forgetClasses } from './queries';

const SEEN = ['identity', 'work', 'mistakes', 'writing'] as const;

function Consent({ code }: { code: string }): ReactNode {
  const t = useNamespace('classes');
  const navigate = useNavigate();
  const joining = useMutation({
    mutationFn: () => api('POST /classes/join', { body: { code } }),
    async onSuccess({ name }) {
      await forgetClasses();
      toast.success(t('join.done', { name }));
      await navigate('/classes', { replace: true });
    },
  });
  return (
    <>
      <Box sx={{ p: 2, borderRadius: 1.75, bgcolor: 'action.hover' }}>
        <Typography variant="h3" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
          <VisibilityRounded fontSize="small" />
          {t('join.sees')}
        </Typography>
        <Box component="ul" sx={{ display: 'grid', gap: 0.5, m: 0, mt: 1, pl: 2.5 }}>
          {SEEN.map((what) => (
            <Typography component="li" variant="body2" key={what}>
              {t(`join.seen.${what}`)}
            </Typography>
          ))}
        </Box>
      </Box>
      {joining.error && <Callout tone="error">{joining.error.message}</Callout>}
      <Button
        variant="contained"
        size="large"
        loading={joining.isPending}
        onClick={() => joining.mutate()}
      >
        {t('join.action')}
      </Button>
      <Typography variant="body2" color="textSecondary" sx={{ textAlign: 'center' }}>
        {t('join.canLeave')}
      </Typography>
    </>
  );
}

interface Props {
  code: string;
  schoolClass: OwnClass & { joined: boolean };
}

export function JoinCard({ code, schoolClass }: Props): ReactNode {
  const t = useNamespace('classes');
  const { t: app } = useWording();
  return (
    <Paper
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, p: { xs: 2, sm: 3 } }}
    >
      <ClassHeading schoolClass={schoolClass} />
      {schoolClass.joined ? (
        <>
          <Callout tone="success">{t('join.already')}</Callout>
          <Button variant="contained" size="large" component={Link} to="/classes">
            {app('nav.classes')}
          </Button>
        </>
      ) : (
        <Consent code={code} />
      )}
    </Paper>
  );
}
