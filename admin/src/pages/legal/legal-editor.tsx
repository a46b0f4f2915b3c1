import { refusedFields } from '@hangil/shared/http/request-error';
import type { LegalPage } from '@hangil/shared/legal/contract';
import { LEGAL_PLACEHOLDERS } from '@hangil/shared/legal/pages';
import { Box, Button, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ActionBar } from '../../components/action-bar';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { LeaveGuard } from '../../components/leave-guard';
import { Panel } from '../../components/panel';
import { api } from '../../providers/connection';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { LegalPreview } from './legal-preview';

export function LegalEditor({ first }: { first: LegalPage }): ReactNode {
  const { t, formatDay } = useWording();
  const toast = useToast();
  const [stored, setStored] = useState(first);
  const [body, setBody] = useState(first.body);
  const [restoring, setRestoring] = useState(false);
  const params = { page: first.page, language: first.language };

  function show(page: LegalPage): void {
    setStored(page);
    setBody(page.body);
    setRestoring(false);
    toast.done(t(page.edited ? 'legal.saved' : 'legal.restored'));
  }
  const save = useMutation({
    mutationFn: () => api('PUT /admin/legal-pages/{page}/{language}', { params, body: { body } }),
    onSuccess: show,
    onError: toast.failed,
  });
  const restore = useMutation({
    mutationFn: () => api('DELETE /admin/legal-pages/{page}/{language}', { params }),
    onSuccess: show,
    onError: toast.failed,
    onSettled: save.reset,
  });
  const problem = refusedFields(save.error).body;
  const date = formatDay(stored.updatedOn);
  const changed = body !== stored.body;

  return (
    <>
      <Box sx={{ display: 'grid', gridTemplateColumns: { lg: '1fr 1fr' }, gap: 2 }}>
        <Panel
          title={t(stored.edited ? 'legal.edited' : 'legal.original', { date })}
          hint={t('legal.hint', { placeholders: LEGAL_PLACEHOLDERS.join(', ') })}
        >
          <TextField
            label={t('legal.text')}
            multiline
            rows={18}
            value={body}
            onChange={({ target }) => setBody(target.value)}
            error={Boolean(problem)}
            helperText={problem}
            slotProps={{ htmlInput: { lang: params.language, readOnly: save.isPending } }}
          />
        </Panel>
        <LegalPreview body={body} language={params.language} />
      </Box>
      <ActionBar>
        <Button
          variant="contained"
          disabled={!changed}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          {t('action.save')}
        </Button>
        {stored.edited && (
          <Button variant="outlined" onClick={() => setRestoring(true)}>
            {t('legal.restore')}
          </Button>
        )}
      </ActionBar>
      {restoring && (
        <ConfirmDialog
          title={t('legal.restoreTitle')}
          text={t('legal.restoreText')}
          action={t('legal.restore')}
          busy={restore.isPending}
          onConfirm={() => restore.mutate()}
          onClose={() => setRestoring(false)}
        />
      )}
      {changed && <LeaveGuard text={t('legal.unsaved')} />}
    </>
  );
}
