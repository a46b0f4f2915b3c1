import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import SchoolRounded from '@mui/icons-material/SchoolRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Notice } from '../../components/states';
import { useNamespace } from '../../lib/i18n/use-namespace';

export function ForStaff(): ReactNode {
  const t = useNamespace('classes');
  return (
    <Notice heading="h1" icon={<SchoolRounded />} title={t('staff.title')} text={t('staff.text')}>
      <Button variant="contained" href={CONSOLE_PATH}>
        {t('staff.console')}
      </Button>
    </Notice>
  );
}
