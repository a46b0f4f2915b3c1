import { SENTENCE_POINTS } from '@hangil/shared/classes/constants';
import type { SentenceMarkInput } from '@hangil/shared/classes/teaching-contract';
import { MAX_MARK_COMMENT_LENGTH } from '@hangil/shared/exams/constants';
import type { RecordOf } from '@hangil/shared/resources';
import { MAX_ANSWER_LENGTH } from '@hangil/shared/study/exercises';
import EditOutlined from '@mui/icons-material/EditOutlined';
import { Box, Button, TextField, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { ignoreComposingEnter } from '../../components/composing-enter';
import { focusOn, focusPageIfLost } from '../../components/focus';
import { langOf } from '../../components/user-text';
import { pointsIn } from '../../pages/teaching/attempt/mark-draft';
import { refreshTeaching } from '../../pages/teaching/queries';
import { api } from '../../providers/connection';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import { useDraft } from './use-draft';

/** Where the keyboard goes on: the next piece of work in the list, else the one before. */
function neighbourOf(id: string): HTMLElement | undefined {
  const all = [...document.querySelectorAll<HTMLElement>('[data-marking]')];
  const at = all.findIndex((one) => one.id === id);
  return all[at + 1] ?? all[at - 1];
}

export function SentenceForm({ record }: { record: RecordOf<'marking'> }): ReactNode {
  const { id, text, language, mark } = record;
  const { t, formatNumber } = useWording();
  const toast = useToast();
  const [pointsId, correctionId] = [useId(), useId()];
  const { draft, unsaved, change, forget } = useDraft(record);
  const [correcting, setCorrecting] = useState(draft.correction !== '');
  const [tried, setTried] = useState(false);
  const typed = pointsIn(draft.points, SENTENCE_POINTS);
  const points = typed !== undefined && typed % 0.25 === 0 ? typed : undefined;
  const wrong = tried && points === undefined;

  const { mutate, isPending } = useMutation({
    mutationFn: (body: SentenceMarkInput) =>
      api('PUT /admin/sentences/{id}/mark', { params: { id }, body }),
    onSuccess: async () => {
      toast.done(t('mark.saved'));
      // Unless the teacher has moved on already.
      if (document.getElementById(pointsId)?.closest('form')?.matches(':focus-within'))
        neighbourOf(pointsId)?.focus();
      await refreshTeaching();
      forget();
      focusPageIfLost();
    },
    onError: toast.failed,
  });

  function save(): void {
    setTried(points === undefined);
    const { comment, correction } = draft;
    if (points === undefined) focusOn(pointsId);
    else if (!isPending)
      mutate({ points, comment, correction: correction === text ? '' : correction });
  }
  function onKeyDown(event: KeyboardEvent): void {
    ignoreComposingEnter(event);
    const inText = event.target instanceof HTMLTextAreaElement;
    if (event.key !== 'Enter' || !inText || !(event.ctrlKey || event.metaKey)) return;
    if (!event.defaultPrevented) save();
  }

  return (
    <Box
      component="form"
      noValidate
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
      sx={{ display: 'grid', gridTemplateColumns: { xs: '1fr', sm: '150px 1fr' }, gap: 1.5 }}
    >
      <TextField
        id={pointsId}
        label={`${t('mark.points')} (0–${SENTENCE_POINTS})`}
        value={draft.points}
        error={wrong}
        helperText={
          wrong && t('marking.range', { most: SENTENCE_POINTS, step: formatNumber(0.25) })
        }
        onChange={({ target }) => change({ points: target.value })}
        autoComplete="off"
        slotProps={{ htmlInput: { inputMode: 'decimal', readOnly: isPending, 'data-marking': '' } }}
      />
      <TextField
        multiline
        label={t('mark.comment')}
        value={draft.comment}
        onChange={({ target }) => change({ comment: target.value })}
        slotProps={{
          htmlInput: {
            maxLength: MAX_MARK_COMMENT_LENGTH,
            readOnly: isPending,
            lang: langOf(draft.comment),
          },
        }}
      />
      {correcting && (
        <TextField
          id={correctionId}
          label={t('marking.correction')}
          value={draft.correction}
          onChange={({ target }) => change({ correction: target.value })}
          autoComplete="off"
          slotProps={{
            htmlInput: { maxLength: MAX_ANSWER_LENGTH, readOnly: isPending, lang: language },
          }}
          sx={{ gridColumn: '1 / -1' }}
        />
      )}
      <Box
        sx={{
          gridColumn: '1 / -1',
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: 1,
        }}
      >
        <Button type="submit" variant={unsaved || !mark ? 'contained' : 'outlined'}>
          {t('mark.save')}
        </Button>
        {!correcting && (
          <Button
            startIcon={<EditOutlined />}
            onClick={() => {
              setCorrecting(true);
              change({ correction: text });
              focusOn(correctionId);
            }}
          >
            {t('marking.correct')}
          </Button>
        )}
        {unsaved && (
          <Typography variant="body2" color="textSecondary" sx={{ ml: 'auto' }}>
            {t('mark.unsaved')}
            <Box component="span" sx={{ display: { xs: 'none', md: 'inline' } }}>
              {` · ${t('marking.keys')}`}
            </Box>
          </Typography>
        )}
      </Box>
    </Box>
  );
}
