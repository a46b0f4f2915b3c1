import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { Panel } from '../../components/panel';
import { TextInput } from '../../generator/inputs/text-input';
import { useWording } from '../../providers/wording';
import { SecretInput } from './secret-input';
import { WebhookAddress } from './webhook-address';

const STRIPE_EVENTS = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'checkout.session.expired',
  'charge.refunded',
  'refund.created',
  'refund.updated',
  'refund.failed',
  'charge.dispute.created',
  'charge.dispute.closed',
];

export function ProviderPanels(): ReactNode {
  const { t } = useWording();
  return (
    <>
      <Panel title="SePay" hint={t('paymentSettings.sepayHint')}>
        <FieldRow least={280}>
          <WebhookAddress provider="SePay" />
          <SecretInput
            generates
            source="bank_account.webhookSecret"
            label={t('paymentSettings.sepaySecret')}
          />
        </FieldRow>
      </Panel>
      <Panel title="MoMo" hint={t('paymentSettings.momoHint')}>
        <FieldRow least={280}>
          <TextInput source="momo_account.phone" label={t('paymentSettings.phone')} />
          <TextInput source="momo_account.accountName" label={t('paymentSettings.walletHolder')} />
        </FieldRow>
        <FieldRow least={240}>
          <TextInput source="momo_account.partnerCode" label={t('paymentSettings.partnerCode')} />
          <SecretInput source="momo_account.accessKey" label={t('paymentSettings.accessKey')} />
          <SecretInput source="momo_account.secretKey" label={t('paymentSettings.momoKey')} />
        </FieldRow>
      </Panel>
      <Panel title="Stripe" hint={t('paymentSettings.stripeHint')}>
        <FieldRow least={280}>
          <SecretInput source="stripe_config.secretKey" label={t('paymentSettings.stripeKey')} />
          <SecretInput
            source="stripe_config.webhookSecret"
            label={t('paymentSettings.stripeSecret')}
          />
        </FieldRow>
        <WebhookAddress provider="Stripe" />
        <div>
          <Typography sx={{ fontWeight: 700 }}>{t('paymentSettings.events')}</Typography>
          <Box
            component="ul"
            sx={{
              m: 0,
              mt: 0.5,
              pl: 2.5,
              columnWidth: 340,
              typography: 'body2',
              overflowWrap: 'anywhere',
            }}
          >
            {STRIPE_EVENTS.map((event) => (
              <li key={event}>{event}</li>
            ))}
          </Box>
        </div>
      </Panel>
    </>
  );
}
