import type { Regrade } from '@hangil/shared/exams/teaching-contract';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ActionBar } from '../../../components/action-bar';
import { ConfirmDialog } from '../../../components/confirm-dialog';
import { focusPage } from '../../../components/focus';
import { api } from '../../../providers/connection';
import { useToast } from '../../../providers/toast';
import { useWording } from '../../../providers/wording';
import { refreshTeaching } from '../queries';

export function RegradeButton({
  examId,
  regrade,
}: {
  examId: string;
  regrade: Regrade;
}): ReactNode {
  const { version, attempts, moved } = regrade;
  const { t } = useWording();
  const toast = useToast();
  const [asking, setAsking] = useState(false);
  const run = useMutation({
    mutationFn: () =>
      api('POST /admin/practice-exams/{id}/regrade', { params: { id: examId }, body: { version } }),
    onSuccess: (done) => toast.done(t('regrade.moved', { count: done.moved })),
    onError: toast.failed,
    // After a refusal too, since its usual cause is a preview that is out of date.
    onSettled: async () => {
      await refreshTeaching();
      setAsking(false);
      focusPage();
    },
  });
  return (
    <ActionBar>
      <Button variant="contained" onClick={() => setAsking(true)}>
        {t('regrade.run', { count: attempts })}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('regrade.confirm', { version })}
          text={`${t('regrade.willMove', { count: moved })} ${t('regrade.confirmHint')}`}
          action={t('results.tabs.regrade')}
          busy={run.isPending}
          onConfirm={() => run.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </ActionBar>
  );
}
