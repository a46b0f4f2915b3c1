import type { Order } from '@hangil/shared/billing/schemas';
import BlockRounded from '@mui/icons-material/BlockRounded';
import CheckRounded from '@mui/icons-material/CheckRounded';
import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import HourglassTopRounded from '@mui/icons-material/HourglassTopRounded';
import TimerOffRounded from '@mui/icons-material/TimerOffRounded';
import UndoRounded from '@mui/icons-material/UndoRounded';
import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { Callout } from '../../../components/callout';
import { IconTile } from '../../../components/icon-tile';
import { Page } from '../../../components/page';
import { AskSchool } from '../ask-school';
import { card, stack } from '../layout';
import { useBillingWording } from '../use-billing-wording';
import { NextSteps } from './next-steps';
import { CancelButton } from './order-actions';
import { OrderLines } from './order-lines';
import type { Stage } from './stage';
import { TransferDetails } from './transfer-details';

const LOOKS = {
  paid: ['success', CheckRounded],
  claimed: ['info', HourglassTopRounded],
  review: ['warning', HourglassTopRounded],
  unpaid: ['error', ErrorOutlineRounded],
  cancelled: ['secondary', BlockRounded],
  expired: ['warning', TimerOffRounded],
  revoked: ['warning', UndoRounded],
} as const;

interface Props {
  order: Order;
  stage: Exclude<Stage, 'pending'>;
}

/** An order that the learner has nothing more to pay for: what became of it, and what to do next. */
export function Outcome({ order, stage }: Props): ReactNode {
  const { t, formatMoney } = useBillingWording();
  const [tone, Icon] = LOOKS[stage];
  const heading = useRef<HTMLHeadingElement>(null);
  // The page turns to this by itself, perhaps while it is scrolled to its foot.
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  const money = { amount: formatMoney(order.inReview), total: formatMoney(order.amount) };
  return (
    <Page width={560}>
      <Box sx={{ ...stack, gap: 1.5 }}>
        <Box sx={{ ...stack, gap: 1.25, justifyItems: 'center', textAlign: 'center', mb: 1 }}>
          <IconTile tone={tone} size={72}>
            <Icon />
          </IconTile>
          <Typography variant="h1" ref={heading} tabIndex={-1}>
            {t(`stages.${stage}.title`)}
          </Typography>
          <Typography color="textSecondary">
            {stage === 'paid' && order.kind === 'upgrade'
              ? t('upgrade.done')
              : t(`stages.${stage}.text`, money)}
          </Typography>
        </Box>
        {stage === 'paid' && order.inReview > 0 && (
          <Callout tone="warning">{t('order.paidTwice', money)}</Callout>
        )}
        <NextSteps order={order} stage={stage} />
        {stage === 'claimed' && order.transfer ? (
          <>
            <TransferDetails order={order} transfer={order.transfer} />
            <CancelButton id={order.id} />
          </>
        ) : (
          <Paper sx={card}>
            <OrderLines order={order} />
          </Paper>
        )}
        {(stage !== 'paid' || order.inReview > 0) && (
          <Box sx={{ textAlign: 'center' }}>
            <AskSchool />
          </Box>
        )}
      </Box>
    </Page>
  );
}
