import type { ReactNode } from 'react';
import { ProfilePage } from '../features/profile/profile-page';
import { part } from '../lib/lazy';

const PaymentManagement = part(
  async () => (await import('../features/billing/account/payment-management')).PaymentManagement,
);

export function Profile(): ReactNode {
  return <ProfilePage payments={<PaymentManagement />} />;
}
