import CloudDoneOutlined from '@mui/icons-material/CloudDoneOutlined';
import CloudOffRounded from '@mui/icons-material/CloudOffRounded';
import CloudUploadOutlined from '@mui/icons-material/CloudUploadOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Callout } from '../../../components/callout';
import { LateAnswers } from '../../../components/exam/late-answers';
import { gutter } from '../../../components/page';
import { backlog } from '../../../lib/exam/exam-queue';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useStore } from '../../../lib/store';

export function useUnsaved(attemptId: string): { count: number; failing: boolean } {
  const { waiting, failing } = useStore(backlog);
  const count = waiting.filter((entry) => entry.attemptId === attemptId && 'value' in entry).length;
  return { count, failing: failing && count > 0 };
}

export function SaveMark({ attemptId }: { attemptId: string }): ReactNode {
  const t = useNamespace('exams');
  const { count, failing } = useUnsaved(attemptId);
  if (failing)
    return <CloudOffRounded titleAccess={t('saving.failing')} sx={{ color: 'warning.ink' }} />;
  const Icon = count > 0 ? CloudUploadOutlined : CloudDoneOutlined;
  return (
    <Icon
      titleAccess={t(count > 0 ? 'saving.sending' : 'saving.saved')}
      sx={{ color: 'text.secondary' }}
    />
  );
}

interface Props {
  attemptId: string;
  /** The time left may be less than the timer shows. */
  unsure: boolean;
}

export function SaveWarnings({ attemptId, unsure }: Props): ReactNode {
  const t = useNamespace('exams');
  const { count, failing } = useUnsaved(attemptId);
  return (
    <>
      <LateAnswers />
      <Box sx={{ ...gutter, display: 'grid', gap: 1, pt: 1.5, '&:empty': { display: 'none' } }}>
        {failing && <Callout tone="warning">{t('saving.unsent', { count })}</Callout>}
        {unsure && <Callout tone="warning">{t('saving.clockUnsure')}</Callout>}
      </Box>
    </>
  );
}
