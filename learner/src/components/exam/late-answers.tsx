import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useAuth } from '../../lib/auth';
import { backlog, dismissLate } from '../../lib/exam/exam-queue';
import { useWording } from '../../lib/i18n/use-wording';
import { useStore } from '../../lib/store';
import { Callout } from '../callout';
import { gutter, PAGE_WIDTH } from '../page';

/** Stays, on whatever page, until the learner has seen that a score lacks some answers. */
export function LateAnswers(): ReactNode {
  const { t } = useWording();
  const { user } = useAuth();
  const { late } = useStore(backlog);
  if (!user || late === 0) return null;
  return (
    <Box sx={{ ...gutter, width: 1, maxWidth: PAGE_WIDTH, mx: 'auto', pt: 1.5 }}>
      <Callout
        tone="warning"
        actions={<Button onClick={() => dismissLate(user.id)}>{t('study.gotIt')}</Button>}
      >
        {t('study.lateAnswers', { count: late })}
      </Callout>
    </Box>
  );
}
