import { ORDER_METHODS } from '@hangil/shared/billing/constants';
import { MAIL_PORTS } from '@hangil/shared/settings/schemas';
import MailOutlined from '@mui/icons-material/MailOutlined';
import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import { BankPanel } from './bank-panel';
import { MailServerPanel } from './mail/server-panel';
import { MailState } from './mail/mail-state';
import { TestMailPanel } from './mail/test-panel';
import { MethodSwitches, MethodsOn } from './method-switches';
import { ProviderPanels } from './provider-panels';
import type { SectionDefinition } from './section-definition';

export const mail: SectionDefinition = {
  icon: MailOutlined,
  start: ({ smtp: { security = 'starttls', ...smtp } }) => ({
    smtp: { host: '', port: MAIL_PORTS[security], security, user: '', sender: '', ...smtp },
  }),
  panels: [MailServerPanel],
  aside: TestMailPanel,
  savedBy: 'superAdmin',
  summary: () => <MailState />,
};

export const payments: SectionDefinition = {
  icon: PaymentsOutlined,
  start: ({ bank_account, momo_account, payment_settings }) => ({
    bank_account: { bankBin: '', accountNumber: '', accountName: '', ...bank_account },
    momo_account: { phone: '', accountName: '', partnerCode: '', ...momo_account },
    stripe_config: {},
    payment_settings: {
      ...Object.fromEntries(ORDER_METHODS.map((method) => [method, true])),
      ...payment_settings,
    },
  }),
  panels: [BankPanel, MethodSwitches, ProviderPanels],
  summary: () => <MethodsOn />,
};
