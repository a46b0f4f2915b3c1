import type { StatementPreview } from '@hangil/shared/billing/statement';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../providers/wording';

export function UnreadLines({ problems }: Pick<StatementPreview, 'problems'>): ReactNode {
  const { t } = useWording();
  const title = t('statement.unread', { count: problems.length });
  return (
    <Alert severity="warning">
      <AlertTitle>{title}</AlertTitle>
      <Box
        component="ul"
        aria-label={title}
        tabIndex={0}
        sx={{ m: 0, pl: 2.5, maxHeight: 240, overflowY: 'auto', overflowWrap: 'anywhere' }}
      >
        {problems.map(({ line, kind, text }) => (
          <li key={line}>
            {t('statement.line', { line })}: {t(`statement.problems.${kind}`, { text })}
          </li>
        ))}
      </Box>
    </Alert>
  );
}
