import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { FieldRow } from '../../components/field-row';
import { Panel } from '../../components/panel';
import { TextInput } from '../../generator/inputs/text-input';
import { useWording } from '../../providers/wording';
import { BankInput } from './bank-input';
import { TestQr } from './test-qr';

export function BankPanel(): ReactNode {
  const { t } = useWording();
  return (
    <Panel title={t('paymentSettings.bankAccount')} hint={t('paymentSettings.bankHint')}>
      <FieldRow least={280}>
        <Stack spacing={2.5}>
          <BankInput source="bank_account.bankBin" label={t('paymentSettings.bank')} />
          <TextInput source="bank_account.accountNumber" label={t('paymentSettings.number')} />
          <TextInput source="bank_account.accountName" label={t('paymentSettings.holder')} />
        </Stack>
        <TestQr />
      </FieldRow>
    </Panel>
  );
}
