import type { ShownQuestion } from '@hangil/shared/exams/attempt';
import { MAX_REPORT_NOTE_LENGTH, REPORT_REASONS } from '@hangil/shared/exams/constants';
import { Box, Button, InputBase } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Choices } from '../choices';
import { Dialog } from '../dialog';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { toast } from '../../lib/toast';

export function ReportButton({
  attemptId,
  question,
}: {
  attemptId: string;
  question: ShownQuestion;
}): ReactNode {
  const t = useNamespace('exams');
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState<(typeof REPORT_REASONS)[number]>('unclear');
  const [note, setNote] = useState('');
  const report = useMutation({
    mutationFn: () =>
      api('PUT /attempts/{id}/reports/{questionId}', {
        params: { id: attemptId, questionId: question.id },
        body: { reason, note },
      }),
    onSuccess() {
      toast.success(t('report.sent'));
      setOpen(false);
    },
  });
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('report.open')}</Button>
      {open && (
        <Dialog
          title={t('report.title', { number: question.number })}
          onClose={() => setOpen(false)}
          actions={
            <Button variant="contained" loading={report.isPending} onClick={() => report.mutate()}>
              {t('report.send')}
            </Button>
          }
        >
          <Choices
            label={t('report.reason')}
            choices={REPORT_REASONS.map((value) => ({
              value,
              label: t(`report.reasons.${value}`),
            }))}
            value={reason}
            onChange={setReason}
          />
          <Box component="label" sx={{ display: 'grid', gap: 0.5, mt: 2, fontWeight: 700 }}>
            {t('report.note')}
            <InputBase
              multiline
              minRows={2}
              value={note}
              onChange={({ target }) => setNote(target.value)}
              inputProps={{ maxLength: MAX_REPORT_NOTE_LENGTH }}
              sx={{ px: 1.75, py: 1.25, '& textarea': { p: 0 } }}
            />
          </Box>
        </Dialog>
      )}
    </>
  );
}
