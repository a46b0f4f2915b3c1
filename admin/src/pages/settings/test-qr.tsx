import { vietQr } from '@hangil/shared/billing/viet-qr';
import { withoutSeparators } from '@hangil/shared/validation/typed-numbers';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { QrCode } from '../../components/qr-code';
import { useWording } from '../../providers/wording';

const TRIAL = { amount: 2000, note: 'HANGIL TEST' };

function payloadOf(bankBin: unknown, accountNumber: unknown): string | undefined {
  if (typeof bankBin !== 'string' || typeof accountNumber !== 'string') return undefined;
  try {
    return vietQr({ ...TRIAL, bankBin, accountNumber: withoutSeparators(accountNumber) });
  } catch {
    return undefined;
  }
}

/** Drawn from the form, so that an account can be checked before learners see it. */
export function TestQr(): ReactNode {
  const { t, formatNumber } = useWording();
  const [bin, account] = useWatch({ name: ['bank_account.bankBin', 'bank_account.accountNumber'] });
  const payload = payloadOf(bin, account);
  return (
    <Box
      sx={{
        display: 'grid',
        placeContent: 'center',
        justifyItems: 'center',
        gap: 1,
        p: 2,
        borderRadius: 1,
        textAlign: 'center',
        bgcolor: 'background.default',
      }}
    >
      {payload && <QrCode text={payload} title={t('paymentSettings.testQr')} width={200} />}
      <Typography variant="body2" color="textSecondary">
        {payload
          ? t('paymentSettings.testQrHint', { amount: formatNumber(TRIAL.amount) })
          : t('paymentSettings.noQr')}
      </Typography>
    </Box>
  );
}
