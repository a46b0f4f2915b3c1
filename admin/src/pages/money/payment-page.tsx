import { orderStatusName, paysItsOrder } from '@hangil/shared/billing/settling';
import { Alert, AlertTitle } from '@mui/material';
import type { ReactNode } from 'react';
import { Details } from '../../components/details';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { PageLink } from '../../components/page-link';
import { Panel, Panels } from '../../components/panel';
import { useListOf } from '../../generator/places';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { Learner, Money, type Payment, PaymentStatus } from '../../resources/money/labels';
import { ApplyPayment } from './apply-payment';
import { Decision, DecisionButton } from './decision';
import { RecordDispute, RecordRefund } from './reversals';

/** Whatever was wrong at first, its order may have been paid by other money since. */
const issueNow = ({ issue, order }: Payment): Payment['issue'] =>
  order?.status === 'paid' && issue !== 'mismatch' && issue !== 'stranded' ? 'twice' : issue;

function PaymentActions({ payment }: { payment: Payment }): ReactNode {
  const { id, status } = payment;
  // Money sent twice usually goes back. Any other usually belongs to an order.
  const hasOrder = paysItsOrder(payment);
  const usual =
    status === 'review' && (hasOrder || issueNow(payment) === 'twice' ? 'refund' : 'apply');
  const leave = hasOrder ? 'keep' : 'dismiss';
  return (
    <>
      {!hasOrder && (
        <DecisionButton name="apply" variant={usual === 'apply' ? 'contained' : 'outlined'}>
          {(closing) => <ApplyPayment {...closing} payment={payment} />}
        </DecisionButton>
      )}
      {status === 'review' && (
        <DecisionButton name={leave}>
          {(closing) => (
            <Decision
              {...closing}
              name={leave}
              send={(note) =>
                api('POST /admin/payments/{id}/dismiss', { params: { id }, body: { note } })
              }
            />
          )}
        </DecisionButton>
      )}
      <DecisionButton name="refund" variant={usual === 'refund' ? 'contained' : 'outlined'}>
        {(closing) => <RecordRefund {...closing} payment={payment} />}
      </DecisionButton>
      {(status === 'applied' || payment.dispute) && (
        <DecisionButton name="dispute">
          {(closing) => <RecordDispute {...closing} payment={payment} />}
        </DecisionButton>
      )}
    </>
  );
}

export function PaymentPage({ record: payment }: { record: Payment }): ReactNode {
  const { t, common, formatMoney, formatDateTime } = useWording();
  const { amount, status, issue, order, dispute, refunded } = payment;
  return (
    <Page
      title={t('money.payment', { amount: formatMoney(amount) })}
      back={useListOf('payments')}
      intro={
        <Facts>
          <PaymentStatus payment={payment} />
          <span>{common.paymentMethods[payment.method]}</span>
        </Facts>
      }
      actions={status !== 'refunded' && <PaymentActions payment={payment} />}
    >
      <Panels>
        {status === 'review' && issue && (
          <Alert role="note" severity="warning">
            <AlertTitle>{common.paymentIssues[issue]}</AlertTitle>
            {t(`money.issues.${issueNow(payment) ?? issue}`, {
              gap: formatMoney(Math.abs(amount - (order?.amount ?? 0))),
            })}
          </Alert>
        )}
        <Panel title={t('sections.details')}>
          <Details
            rows={[
              ['fields.receivedAt', formatDateTime(payment.receivedAt)],
              ['money.transferNote', payment.content],
              ['money.reference', payment.reference],
              ['money.toldBy', payment.sources.map((one) => t(`money.sources.${one}`)).join(', ')],
              ['fields.issue', status !== 'review' && issue && common.paymentIssues[issue]],
              ['money.refunded', refunded > 0 && <Money amount={refunded} />],
              ['fields.dispute', dispute && common.disputeStates[dispute]],
              ['fields.note', payment.note],
            ]}
          />
        </Panel>
        {order && (
          <Panel title={t('fields.order')}>
            <Details
              rows={[
                [
                  'fields.code',
                  <PageLink key="code" name="orders" id={order.id}>
                    {order.code}
                  </PageLink>,
                ],
                ['fields.amount', formatMoney(order.amount)],
                ['fields.status', orderStatusName(common, order)],
                ['fields.learner', <Learner key="learner" learner={payment.learner} />],
              ]}
            />
          </Panel>
        )}
      </Panels>
    </Page>
  );
}
