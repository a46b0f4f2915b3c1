import type { OwnClass } from '@hangil/shared/classes/contract';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { toast } from '../../lib/toast';
import { forgetClasses } from './queries';

export function LeaveButton({ schoolClass: { id, name } }: { schoolClass: OwnClass }): ReactNode {
  const t = useNamespace('classes');
  const [asking, setAsking] = useState(false);
  const leaving = useMutation({
    mutationFn: () => api('DELETE /classes/{id}/membership', { params: { id } }),
    onSuccess: () => toast.success(t('leave.done', { name })),
    // Also after a refusal, since the teacher may have removed them first.
    onSettled: forgetClasses,
  });
  return (
    <>
      <Button
        onClick={() => setAsking(true)}
        sx={{ justifySelf: 'end', mr: -1, color: 'text.secondary', fontSize: '0.875rem' }}
      >
        {t('leave.action')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('leave.title', { name })}
          text={t('leave.text')}
          keep={t('leave.keep')}
          confirm={t('leave.action')}
          busy={leaving.isPending}
          onConfirm={() => leaving.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
