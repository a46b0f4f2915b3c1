export { PlansPage } from './choosing/plans-page';
export { UpgradePage } from './choosing/upgrade-page';
export { OrderPage } from './order/order-page';
export { ReceiptPage } from './order/receipt-page';
