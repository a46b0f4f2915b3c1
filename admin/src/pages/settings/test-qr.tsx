import { vietQr } from '@hangil/shared/billing/viet-qr';
import { Box, Typography } from '@mui/material';
import { create } from 'qrcode';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useWording } from '../../providers/wording';

const TRIAL = { amount: 2000, note: 'HANGIL TEST' };
const QUIET_ZONE = 4;

function payloadOf(bankBin: unknown, accountNumber: unknown): string | undefined {
  if (typeof bankBin !== 'string' || typeof accountNumber !== 'string') return undefined;
  try {
    return vietQr({ ...TRIAL, bankBin, accountNumber: accountNumber.trim() });
  } catch {
    return undefined;
  }
}

/** Drawn from the form, so that an account can be checked before learners see it. */
export function TestQr(): ReactNode {
  const { t, formatNumber } = useWording();
  const [bin, account] = useWatch({ name: ['bank_account.bankBin', 'bank_account.accountNumber'] });
  const payload = payloadOf(bin, account);
  const modules = payload ? create(payload).modules : undefined;
  const size = modules?.size ?? 0;
  const side = size + 2 * QUIET_ZONE;
  const squares = Array.from(modules?.data ?? [], (dark, at) =>
    dark ? `M${(at % size) + QUIET_ZONE} ${Math.floor(at / size) + QUIET_ZONE}h1v1h-1z` : '',
  );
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
      {modules && (
        <svg viewBox={`0 0 ${side} ${side}`} width={200} shapeRendering="crispEdges">
          <title>{t('paymentSettings.testQr')}</title>
          <rect width={side} height={side} fill="#fff" />
          <path d={squares.join('')} fill="#000" />
        </svg>
      )}
      <Typography variant="body2" color="textSecondary">
        {modules
          ? t('paymentSettings.testQrHint', { amount: formatNumber(TRIAL.amount) })
          : t('paymentSettings.noQr')}
      </Typography>
    </Box>
  );
}
