import { Route } from 'react-router';
import { ForAdmins } from './for-admins';
import { PaymentSettingsPage } from './settings/payment-settings-page';
import { StatementPage } from './statement/statement-page';

export const STATEMENT_PATH = '/bank-statement';
export const PAYMENT_SETTINGS_PATH = '/payment-settings';

export const paymentRoutes = (
  <>
    <Route path={STATEMENT_PATH} element={<ForAdmins page={StatementPage} />} />
    <Route path={PAYMENT_SETTINGS_PATH} element={<ForAdmins page={PaymentSettingsPage} />} />
  </>
);
