import { ORDER_METHODS } from '@hangil/shared/billing/constants';
import { settingsSchema } from '@hangil/shared/settings/schemas';
import { readSite } from '@hangil/shared/settings/site';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { MethodSwitches } from './method-switches';
import { ProviderPanels } from './provider-panels';
import { secretsQuery } from './queries';
import type { SettingValues } from './setting-values';
import { SettingsForm } from './settings-form';

const paymentSettings = settingsSchema.pick({
  payment_settings: true,
  bank_account: true,
  momo_account: true,
});

async function readPaymentSettings(): Promise<SettingValues> {
  const stored = paymentSettings.parse(readSite(await api('GET /system-settings')).values);
  const allOn = Object.fromEntries(ORDER_METHODS.map((method) => [method, true]));
  return {
    bank_account: { bankBin: '', accountNumber: '', accountName: '', ...stored.bank_account },
    momo_account: { phone: '', accountName: '', partnerCode: '', ...stored.momo_account },
    stripe_config: {},
    payment_settings: { ...allOn, ...stored.payment_settings },
  };
}

export function PaymentSettingsPage(): ReactNode {
  const { t } = useWording();
  const queryClient = useQueryClient();
  const query = useQuery({
    queryKey: ['settings', 'payment'],
    queryFn: async () =>
      (await Promise.all([readPaymentSettings(), queryClient.fetchQuery(secretsQuery)]))[0],
    // The form starts from what is stored now, and a trip to a provider's tab leaves it alone.
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return (
    <Page title={t('paymentSettings.title')} intro={t('paymentSettings.intro')}>
      <Loaded query={query}>
        {(stored) => (
          <SettingsForm stored={stored}>
            <MethodSwitches />
            <ProviderPanels />
          </SettingsForm>
        )}
      </Loaded>
    </Page>
  );
}
