import { Route } from 'react-router';
import { ForAdmins } from './for-admins';
import { sectionRoute } from './settings/settings-routes';
import { StatementPage } from './statement/statement-page';

export const STATEMENT_PATH = '/bank-statement';
export const PAYMENT_SETTINGS_PATH = '/payment-settings';

export const paymentRoutes = (
  <>
    <Route path={STATEMENT_PATH} element={<ForAdmins page={StatementPage} />} />
    {sectionRoute('payments', PAYMENT_SETTINGS_PATH)}
  </>
);
