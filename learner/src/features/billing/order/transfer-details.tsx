import type { Order, Transfer } from '@hangil/shared/billing/schemas';
import type { ReactNode } from 'react';
import { RowList } from '../../../components/row-list';
import { useBillingWording } from '../use-billing-wording';
import { CopyRow } from './copy-row';

interface Props {
  order: Order;
  transfer: Transfer;
}

export function TransferDetails({ order: { method, amount }, transfer }: Props): ReactNode {
  const { t, formatMoney } = useBillingWording();
  const { bankName, accountNumber, accountName, note } = transfer;
  return (
    <RowList>
      {bankName && <CopyRow label={t('transfer.bank')} value={bankName} />}
      <CopyRow
        label={t(method === 'momo' ? 'transfer.wallet' : 'transfer.account')}
        value={accountNumber}
      />
      {accountName && <CopyRow label={t('transfer.holder')} value={accountName} />}
      <CopyRow label={t('amount')} value={String(amount)} shown={formatMoney(amount)} />
      <CopyRow label={t('transfer.note')} value={note} />
    </RowList>
  );
}
