import type { OwnPlan } from '@hangil/shared/billing/contract';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Tag } from '../../../components/tag';
import { isRunning, PLANS_PATH, UPGRADE_PATH } from '../../../lib/plans-path';
import { buttons, card } from '../layout';
import { Lines } from '../lines';
import { useBillingWording } from '../use-billing-wording';
import { Cancellation } from './cancellation';

const TONES = { trial: 'info', active: 'success', cancelled: 'warning', expired: 'error' } as const;

/** `periods` are the running one and those that wait. */
export function CurrentPlan({ subscription, periods }: Omit<OwnPlan, 'nextSwapAt'>): ReactNode {
  const { t, app, common, nameOf, listLanguages, formatDate, formatEnd } = useBillingWording();
  const [current, ...waiting] = periods;
  const running = isRunning(subscription);
  const extendable = running && subscription.status !== 'trial';
  return (
    <Paper component="section" aria-label={t('account.current')} sx={card}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography variant="h2">{t('account.current')}</Typography>
        {subscription && (
          <Tag tone={TONES[subscription.status]}>
            {common.subscriptionStatuses[subscription.status]}
          </Tag>
        )}
      </Box>
      {subscription ? (
        <Lines
          lines={[
            [t('plans.package'), current && nameOf(current)],
            [app('plan.languages'), listLanguages(subscription.languages)],
            [app('plan.endDate'), formatEnd((current ?? subscription).endsAt)],
          ]}
        />
      ) : (
        <Typography color="textSecondary">{t('account.none')}</Typography>
      )}
      {waiting.map((period) => (
        <Box key={period.id} sx={{ px: 2, py: 1.25, borderRadius: 1.75, bgcolor: 'action.hover' }}>
          <Typography sx={{ fontWeight: 700 }}>
            {t('account.then', { name: nameOf(period) })} · {listLanguages(period.languages)}
          </Typography>
          <Typography variant="body2">
            {formatDate(period.startsAt)} – {formatEnd(period.endsAt)}
          </Typography>
        </Box>
      ))}
      <Box sx={buttons}>
        {subscription?.endsAt !== null && (
          <Button variant="contained" component={Link} to={PLANS_PATH}>
            {extendable ? t('account.extend') : app('plan.see')}
          </Button>
        )}
        {running && (
          <>
            <Button variant="outlined" component={Link} to={UPGRADE_PATH}>
              {t('account.changeLanguages')}
            </Button>
            <Cancellation {...subscription} />
          </>
        )}
      </Box>
    </Paper>
  );
}
