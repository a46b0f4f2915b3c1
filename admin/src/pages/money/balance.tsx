import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../providers/wording';

/** Says plainly how the money that came compares with what an order asks. */
export function Balance({ due, received }: { due: number; received: number }): ReactNode {
  const { t, formatMoney } = useWording();
  const gap = received - due;
  const kind = received === 0 ? 'none' : gap === 0 ? 'exact' : gap < 0 ? 'short' : 'over';
  return (
    <Alert role="note" severity={kind === 'none' ? 'info' : gap === 0 ? 'success' : 'warning'}>
      {t(`money.balance.${kind}`, {
        due: formatMoney(due),
        received: formatMoney(received),
        gap: formatMoney(Math.abs(gap)),
      })}
    </Alert>
  );
}
