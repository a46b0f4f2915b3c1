import type { SalePackage } from '@hangil/shared/billing/schemas';
import { Box, Radio } from '@mui/material';
import type { ReactNode } from 'react';
import { PackageCard } from '../../../components/package-card';
import { groupText } from '../../../lib/group-text';
import { useBillingWording } from '../use-billing-wording';

interface Props {
  offers: SalePackage[];
  languages: number;
  chosenId: string | undefined;
  onChange: (id: string) => void;
}

const wholeCard = {
  display: 'flex',
  cursor: 'pointer',
  '&::after': { content: '""', position: 'absolute', inset: 0 },
};

export function PackageChoice({ offers, languages, chosenId, onChange }: Props): ReactNode {
  const { t, language } = useBillingWording();
  // The trial cannot be chosen, so it must not push what can off a small screen.
  const shown = offers.toSorted((a, b) => Number(a.type === 'trial') - Number(b.type === 'trial'));
  return (
    <Box
      role="radiogroup"
      aria-label={t('plans.package')}
      sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 1.25 }}
    >
      {shown.map((offer) => (
        <PackageCard
          key={offer.id}
          offer={offer}
          languages={languages}
          control={
            offer.type !== 'trial' && (
              <Box component="label" sx={wholeCard}>
                <Radio
                  name="package"
                  slotProps={{ input: { 'aria-label': groupText(offer, language).name } }}
                  sx={{ m: -1.25, zIndex: 1 }}
                  checked={offer.id === chosenId}
                  onChange={() => onChange(offer.id)}
                />
              </Box>
            )
          }
        />
      ))}
    </Box>
  );
}
