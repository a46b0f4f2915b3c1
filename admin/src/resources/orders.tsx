import ReceiptLongOutlined from '@mui/icons-material/ReceiptLongOutlined';
import { onDemand } from '../components/on-demand';
import { defineResource } from '../generator/define-resource';
import { Goods, Learner, Money, OrderStatus } from './money/labels';

export const orders = defineResource('orders', {
  icon: ReceiptLongOutlined,
  title: ({ code }) => code,
  columns: [
    { field: 'code', short: true },
    { field: 'status', render: (order) => <OrderStatus order={order} /> },
    { field: 'amount', render: ({ amount }) => <Money amount={amount} /> },
    { field: 'name', label: 'fields.packageId', render: (order) => <Goods {...order} /> },
    { field: 'method', choices: 'paymentMethods' },
    { field: 'learner', render: ({ learner }) => <Learner learner={learner} /> },
    { field: 'createdAt', labelled: true },
  ],
  filters: [
    { field: 'status', choices: 'orderStatuses' },
    { field: 'method', choices: 'paymentMethods' },
  ],
  queues: [{ name: 'claimed', filter: { claimed: true } }],
  sort: { field: 'createdAt', order: 'DESC' },
  sections: [],
  defaults: {},
  page: onDemand(async () => (await import('../pages/money/order-page')).OrderPage),
});
