import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Dialog } from '../../../components/dialog';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { usePaths } from '../../../lib/exam/use-paths';

export function LeaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useNamespace('exams');
  const { exit } = usePaths();
  return (
    <Dialog
      title={t('leave.title')}
      onClose={onClose}
      actions={
        <>
          <Button variant="outlined" component={Link} to={exit}>
            {t('leave.confirm')}
          </Button>
          <Button variant="contained" onClick={onClose}>
            {t('leave.stay')}
          </Button>
        </>
      }
    >
      <Typography>{t('leave.text')}</Typography>
    </Dialog>
  );
}
