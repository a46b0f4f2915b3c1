import type { ReactNode } from 'react';
import { Route } from 'react-router';
import { mayOpen } from '../providers/auth-provider';
import { useUser } from '../providers/session';
import { AccessDeniedPage } from './problem-pages';
import { PaymentSettingsPage } from './settings/payment-settings-page';
import { StatementPage } from './statement/statement-page';

export const STATEMENT_PATH = '/bank-statement';
export const PAYMENT_SETTINGS_PATH = '/payment-settings';

function ForAdmins({ page: Page }: { page: () => ReactNode }): ReactNode {
  return mayOpen(useUser().role, 'payments') ? <Page /> : <AccessDeniedPage />;
}

export const paymentRoutes = (
  <>
    <Route path={STATEMENT_PATH} element={<ForAdmins page={StatementPage} />} />
    <Route path={PAYMENT_SETTINGS_PATH} element={<ForAdmins page={PaymentSettingsPage} />} />
  </>
);
