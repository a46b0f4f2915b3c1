import { SWAP_EVERY_DAYS } from '@hangil/shared/billing/constants';
import type { Subscription } from '@hangil/shared/billing/schemas';
import { Box, Paper, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { besidePayment, card, stack } from '../layout';
import { Lines } from '../lines';
import { useBillingWording } from '../use-billing-wording';
import { useWish } from '../way-back';
import { LanguageChoice } from './language-choice';
import { Step } from './step';
import { UpgradeQuote } from './upgrade-quote';

interface Props {
  subscription: Subscription;
  nextSwapAt: string | null;
}

export function UpgradeForm({ subscription, nextSwapAt }: Props): ReactNode {
  const { t, app, formatDate, formatEnd, listLanguages } = useBillingWording();
  const wished = useWish().languages;
  const onTrial = subscription.status === 'trial';
  // A trial holds one language, so there the wished one takes the place of the present one.
  const [languages, setLanguages] = useState(
    onTrial && wished.length > 0 ? wished : [...new Set([...subscription.languages, ...wished])],
  );
  const swapRule = nextSwapAt
    ? t('upgrade.nextSwap', { date: formatDate(nextSwapAt) })
    : t('upgrade.swapRule', { days: SWAP_EVERY_DAYS });
  return (
    <Box sx={besidePayment}>
      <Box sx={{ ...stack, gap: 3 }}>
        <Paper sx={card}>
          <Lines
            lines={[
              [t('upgrade.current'), listLanguages(subscription.languages)],
              [app('plan.endDate'), formatEnd(subscription.endsAt)],
            ]}
          />
        </Paper>
        <Step title={t('upgrade.wanted')} hint={onTrial ? t('upgrade.trialRule') : swapRule}>
          <LanguageChoice chosen={languages} onChange={setLanguages} />
        </Step>
      </Box>
      <Paper component="section" aria-label={t('upgrade.price')} sx={card}>
        <Typography variant="h2">{t('upgrade.price')}</Typography>
        <UpgradeQuote languages={languages} onTrial={onTrial} />
      </Paper>
    </Box>
  );
}
