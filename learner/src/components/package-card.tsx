import { priceFor, pricePerDay } from '@hangil/shared/billing/prices';
import type { SalePackage } from '@hangil/shared/billing/schemas';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { groupText } from '../lib/group-text';
import { useWording } from '../lib/i18n/use-wording';

interface Props {
  offer: SalePackage;
  /** How many languages the price is for. */
  languages?: number;
  /** What chooses it, such as a radio button. It stands before the name. */
  control?: ReactNode;
  /** What to do with it, at the foot of the card. */
  children?: ReactNode;
}

/** A plan on sale: its name, its length, its price and what that comes to each day. */
export function PackageCard({ offer, languages = 1, control, children }: Props): ReactNode {
  const { t, language, formatMoney } = useWording();
  const { name, description } = groupText(offer, language);
  const isTrial = offer.type === 'trial';
  const total = priceFor(offer, languages);
  const perDay = pricePerDay(total, offer.durationDays);
  return (
    <Paper
      sx={{
        position: 'relative',
        display: 'flex',
        flexDirection: 'column',
        gap: 0.5,
        p: 2,
        ...(isTrial ? { borderStyle: 'dashed', bgcolor: 'transparent' } : { borderBottomWidth: 4 }),
        '&:has(:checked)': { borderColor: 'primary.ink', bgcolor: 'primary.soft' },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25 }}>
        {control}
        <Box sx={{ flex: 1 }}>
          <Typography variant="h3">{name}</Typography>
          <Typography variant="body2" color="textSecondary">
            {offer.durationDays === null
              ? t('plan.forever')
              : t('plan.days', { count: offer.durationDays })}
          </Typography>
        </Box>
        <Box sx={{ flex: 'none', textAlign: 'right' }}>
          <Typography variant="h3" component="p">
            {isTrial ? t('plan.free') : formatMoney(total)}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {isTrial
              ? t('plan.withRegistration')
              : perDay === null
                ? t('plan.paidOnce')
                : t('plan.perDay', { price: formatMoney(perDay) })}
          </Typography>
        </Box>
      </Box>
      {description && (
        <Typography variant="body2" color="textSecondary" sx={{ flex: 1, fontWeight: 500 }}>
          {description}
        </Typography>
      )}
      {children}
    </Paper>
  );
}
