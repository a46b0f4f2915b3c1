import TaskAltRounded from '@mui/icons-material/TaskAltRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Notice } from '../../components/states';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { formatMoment } from '../../lib/moment';

/** Stands for the result of a class's exam until that is due. */
export function HandedIn({ name, until }: { name: string; until: string }): ReactNode {
  const t = useNamespace('exams');
  const { t: app, language } = useWording();
  return (
    <Notice
      heading="h1"
      icon={<TaskAltRounded />}
      tone="success"
      title={t('sitting.handedIn', { name })}
      text={t('sitting.resultsAt', { time: formatMoment(until, language) })}
    >
      <Button variant="contained" component={Link} to="/classes">
        {app('nav.classes')}
      </Button>
    </Notice>
  );
}
