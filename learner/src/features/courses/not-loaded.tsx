import { hasErrorCode } from '@hangil/shared/http/request-error';
import LockRounded from '@mui/icons-material/LockRounded';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import { Button } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Failed, Loading, Notice } from '../../components/states';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { isMissing } from '../../lib/query-client';

interface Props {
  what: 'course' | 'lesson';
  query: UseQueryResult;
}

/** Why a course or a lesson is not on screen: it is on its way, gone, paid for, or it failed. */
export function NotLoaded({ what, query: { error, refetch } }: Props): ReactNode {
  const { t: app } = useWording();
  const t = useNamespace('courses');
  if (!error) return <Loading />;
  if (hasErrorCode(error, 'subscription_required'))
    return (
      <Notice
        heading="h1"
        icon={<LockRounded />}
        tone="warning"
        title={t('lesson.locked')}
        text={error.message}
      >
        <Button variant="contained" component={Link} to="/profile?tab=payment-management">
          {app('plan.see')}
        </Button>
      </Notice>
    );
  if (isMissing(error))
    return (
      <Notice
        heading="h1"
        icon={<SearchOffRounded />}
        title={t(`${what}.missing`)}
        text={t('missingText')}
      />
    );
  return <Failed heading="h1" title={t(`${what}.failed`)} error={error} retry={refetch} />;
}
