import { STORAGE_KEYS } from '@hangil/shared/users/session-storage';
import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, IconButton, Link } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link as RouterLink, useLocation } from 'react-router';
import { Callout } from '../../components/callout';
import { gutter, PAGE_WIDTH } from '../../components/page';
import { RetryCallout } from '../../components/retry-callout';
import { UnsentAnswers } from '../../components/study/unsent-answers';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { PLANS_PATH, withWish } from '../../lib/plans-path';
import { siteQuery } from '../../lib/site';
import { readText, writeText } from '../../lib/storage';

const DISMISSED_FOR_MS = 24 * 60 * 60 * 1000;

function StaleSettings(): ReactNode {
  const { t } = useWording();
  const { isError, refetch } = useQuery({ ...siteQuery, enabled: false });
  if (!isError) return null;
  return <RetryCallout retry={refetch}>{t('shell.staleSettings')}</RetryCallout>;
}

function SubscriptionWarning(): ReactNode {
  const { t, formatDate } = useWording();
  const subscription = useAuth().user?.subscription;
  const { pathname, search } = useLocation();
  const [dismissed, setDismissed] = useState(
    () => Number(readText(STORAGE_KEYS.warningDismissed)) > Date.now(),
  );
  const isBuying = pathname === PLANS_PATH || pathname.startsWith('/orders/');
  if (
    dismissed ||
    isBuying ||
    (subscription?.status !== 'expired' && subscription?.status !== 'cancelled')
  )
    return null;

  function dismiss(): void {
    writeText(STORAGE_KEYS.warningDismissed, String(Date.now() + DISMISSED_FOR_MS));
    setDismissed(true);
  }
  const { status, endsAt } = subscription;
  return (
    <Callout
      tone="warning"
      actions={
        <IconButton aria-label={t('plan.dismiss')} title={t('plan.dismiss')} onClick={dismiss}>
          <CloseRounded />
        </IconButton>
      }
    >
      {status === 'expired'
        ? t('plan.expired')
        : endsAt
          ? t('plan.cancelledUntil', { date: formatDate(endsAt) })
          : t('plan.cancelled')}{' '}
      <Link
        component={RouterLink}
        to={withWish(PLANS_PATH, [], pathname + search)}
        sx={{ color: 'inherit' }}
      >
        {t('plan.renew')}
      </Link>
    </Callout>
  );
}

export function Banners(): ReactNode {
  return (
    <Box
      sx={{
        ...gutter,
        display: 'grid',
        gap: 1,
        maxWidth: PAGE_WIDTH,
        mx: 'auto',
        pt: 2,
        '&:empty': { display: 'none' },
      }}
    >
      <StaleSettings />
      <SubscriptionWarning />
      <UnsentAnswers />
    </Box>
  );
}
