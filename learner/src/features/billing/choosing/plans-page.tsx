import StorefrontRounded from '@mui/icons-material/StorefrontRounded';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { Page } from '../../../components/page';
import { Notice, Pending } from '../../../components/states';
import { useFetchedUser } from '../../../lib/auth';
import { isRunning, UPGRADE_PATH } from '../../../lib/plans-path';
import { AskSchool } from '../ask-school';
import { packagesQuery, planQuery, refreshBilling } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { PendingOrderNotice } from './pending-order';
import { PlanForm } from './plan-form';

function Plans(): ReactNode {
  const { t } = useBillingWording();
  const { search } = useLocation();
  const packages = useQuery(packagesQuery);
  const plan = useQuery(planQuery);
  const user = useFetchedUser();
  const error = packages.error ?? plan.error;
  if (!packages.data || !plan.data)
    return <Pending title={t('plans.failed')} error={error} retry={refreshBilling} />;

  const { subscription } = plan.data;
  if (isRunning(subscription) && subscription.endsAt === null)
    return <Navigate replace to={UPGRADE_PATH + search} />;
  if (packages.data.every(({ type }) => type === 'trial'))
    return (
      <Notice icon={<StorefrontRounded />} title={t('plans.none')} text={t('plans.noneText')}>
        <AskSchool />
      </Notice>
    );
  return (
    <PlanForm
      offers={packages.data}
      subscription={subscription}
      usualLanguages={subscription?.languages ?? [user?.learningLanguage ?? 'ko']}
    />
  );
}

export function PlansPage(): ReactNode {
  const { t } = useBillingWording();
  return (
    <Page title={t('plans.title')} lead={t('plans.lead')}>
      <PendingOrderNotice />
      <Plans />
    </Page>
  );
}
