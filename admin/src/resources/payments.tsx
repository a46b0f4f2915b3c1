import PaymentsOutlined from '@mui/icons-material/PaymentsOutlined';
import { onDemand } from '../components/on-demand';
import { UserText } from '../components/user-text';
import { defineResource } from '../generator/define-resource';
import { Learner, Money, PaymentStatus } from './money/labels';

export const payments = defineResource('payments', {
  icon: PaymentsOutlined,
  title: ({ reference }) => reference,
  columns: [
    { field: 'amount', short: true, render: ({ amount }) => <Money amount={amount} /> },
    { field: 'status', render: (payment) => <PaymentStatus payment={payment} /> },
    { field: 'issue', choices: 'paymentIssues' },
    { field: 'order', render: ({ order }) => order?.code },
    { field: 'method', choices: 'paymentMethods' },
    {
      field: 'learner',
      label: 'money.from',
      // Money with no order has only its note to tell whose it is.
      render: ({ order, learner, content }) =>
        order ? <Learner learner={learner} /> : <UserText>{content.slice(0, 80)}</UserText>,
    },
    { field: 'receivedAt', labelled: true },
  ],
  filters: [
    { field: 'status', choices: 'paymentStatuses' },
    { field: 'issue', choices: 'paymentIssues' },
    { field: 'method', choices: 'paymentMethods' },
  ],
  queues: [
    { name: 'review', filter: { status: 'review' } },
    { name: 'disputed', filter: { dispute: 'open' } },
  ],
  sort: { field: 'receivedAt', order: 'DESC' },
  sections: [],
  defaults: {},
  page: onDemand(async () => (await import('../pages/money/payment-page')).PaymentPage),
});
