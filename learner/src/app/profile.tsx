import { lazy, type ReactNode } from 'react';
import { ProfilePage } from '../features/profile/profile-page';
import { withinTime } from './screen';

const PaymentManagement = lazy(async () => ({
  default: (await withinTime(import('../features/billing/account/payment-management')))
    .PaymentManagement,
}));

export function Profile(): ReactNode {
  return <ProfilePage payments={<PaymentManagement />} />;
}
