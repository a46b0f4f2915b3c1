import TranslateRounded from '@mui/icons-material/TranslateRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../../../components/page';
import { Notice, Pending } from '../../../components/states';
import { isRunning, PLANS_PATH, withWish } from '../../../lib/plans-path';
import { planQuery } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { useWish } from '../way-back';
import { PendingOrderNotice } from './pending-order';
import { UpgradeForm } from './upgrade-form';

function Upgrade(): ReactNode {
  const { t, app } = useBillingWording();
  const { languages, next } = useWish();
  const { data: plan, error, refetch } = useQuery(planQuery);
  if (!plan) return <Pending title={t('upgrade.failed')} error={error} retry={refetch} />;
  if (isRunning(plan.subscription))
    return <UpgradeForm subscription={plan.subscription} nextSwapAt={plan.nextSwapAt} />;
  return (
    <Notice icon={<TranslateRounded />} title={t('upgrade.noPlan')} text={t('upgrade.noPlanText')}>
      <Button variant="contained" component={Link} to={withWish(PLANS_PATH, languages, next)}>
        {app('plan.see')}
      </Button>
    </Notice>
  );
}

export function UpgradePage(): ReactNode {
  const { t } = useBillingWording();
  return (
    <Page title={t('upgrade.title')} lead={t('upgrade.lead')}>
      <PendingOrderNotice />
      <Upgrade />
    </Page>
  );
}
