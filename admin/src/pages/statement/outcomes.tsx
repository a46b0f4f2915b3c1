import { LINE_OUTCOMES, type LineOutcome } from '@hangil/shared/billing/statement';
import { Alert, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useWording } from '../../providers/wording';

export function Outcomes({ lines }: { lines: { outcome: LineOutcome }[] }): ReactNode {
  const { t } = useWording();
  const countOf = (kind: LineOutcome): number =>
    lines.filter(({ outcome }) => outcome === kind).length;
  return (
    <Alert severity={countOf('changed') > 0 ? 'warning' : 'success'} sx={{ mb: 2 }}>
      {LINE_OUTCOMES.filter(countOf).map((kind) => (
        <div key={kind}>{t(`statement.outcomes.${kind}`, { count: countOf(kind) })}</div>
      ))}
      <Link component={RouterLink} to="/payments" color="inherit" underline="always">
        {t('statement.openPayments')}
      </Link>
    </Alert>
  );
}
