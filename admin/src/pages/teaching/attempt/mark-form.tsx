import type { Review, ShownQuestion } from '@hangil/shared/exams/attempt';
import { MAX_MARK_COMMENT_LENGTH } from '@hangil/shared/exams/constants';
import { Box, Button, Stack, TextField, type TextFieldProps, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import { focusOn } from '../../../components/focus';
import { langOf, UserText } from '../../../components/user-text';
import { api } from '../../../providers/connection';
import { useToast } from '../../../providers/toast';
import { useWording } from '../../../providers/wording';
import { refreshTeaching } from '../queries';
import { draftOf, type MarkDraft, pointsIn, withParts } from './mark-draft';

const SHORT_LABEL = 12;

export interface MarkFormProps {
  attemptId: string;
  question: ShownQuestion;
  review: Review;
  /** Undefined while nothing is unsaved. */
  draft: MarkDraft | undefined;
  onDraft: (draft: MarkDraft | undefined) => void;
}

export function MarkForm(props: MarkFormProps): ReactNode {
  const { attemptId, question, review, onDraft } = props;
  const { rubric, selfScores, mark } = review;
  const { t, formatNumber, formatDateTime } = useWording();
  const toast = useToast();
  const pointsId = useId();
  const [tried, setTried] = useState(false);
  const draft = props.draft ?? draftOf(review);
  const points = pointsIn(draft.points, question.points);
  const save = useMutation({
    mutationFn: (body: { points: number; comment: string }) =>
      api('PUT /admin/attempts/{id}/marks/{questionId}', {
        params: { id: attemptId, questionId: question.id },
        body,
      }),
    onSuccess: async () => {
      await refreshTeaching();
      onDraft(undefined);
      toast.done(t('mark.saved'));
    },
    onError: toast.failed,
  });

  const figures = (
    typed: string,
    most: number,
    required: boolean,
    own: number | undefined,
  ): Pick<TextFieldProps, 'value' | 'error' | 'helperText'> => {
    const error = (required || typed !== '') && pointsIn(typed, most) === undefined;
    const hint = own === undefined ? undefined : t('mark.selfScore', { points: formatNumber(own) });
    return {
      value: typed,
      error,
      helperText: error ? t('mark.range', { most: formatNumber(most) }) : hint,
    };
  };
  const labelOf = (name: string, most: number): ReactNode => (
    <UserText>{`${name} (0–${formatNumber(most)})`}</UserText>
  );
  const slotProps = {
    htmlInput: { inputMode: 'decimal', autoComplete: 'off', readOnly: save.isPending },
  } as const;

  return (
    <Stack
      component="form"
      noValidate
      spacing={2}
      onSubmit={(event) => {
        event.preventDefault();
        setTried(points === undefined);
        if (points === undefined) focusOn(pointsId);
        else save.mutate({ points, comment: draft.comment });
      }}
    >
      {rubric.length > 0 && (
        <Box
          sx={{
            display: 'grid',
            // A long label would stand several lines deep in a narrow column.
            gridTemplateColumns: rubric.every(({ name }) => name.length <= SHORT_LABEL)
              ? 'repeat(auto-fit, minmax(130px, 1fr))'
              : 'minmax(0, 1fr)',
            gap: 1.5,
          }}
        >
          {rubric.map((line, at) => (
            <TextField
              key={at}
              label={labelOf(line.name, line.points)}
              {...figures(draft.parts[at] ?? '', line.points, false, selfScores?.[at])}
              onChange={({ target }) =>
                onDraft(withParts(draft, draft.parts.with(at, target.value), rubric))
              }
              slotProps={slotProps}
            />
          ))}
        </Box>
      )}
      <TextField
        id={pointsId}
        label={labelOf(t('mark.points'), question.points)}
        {...figures(
          draft.points,
          question.points,
          tried,
          rubric.length > 0 ? undefined : selfScores?.[0],
        )}
        onChange={({ target }) => onDraft({ ...draft, points: target.value })}
        slotProps={slotProps}
      />
      <TextField
        multiline
        minRows={3}
        label={t('mark.comment')}
        value={draft.comment}
        onChange={({ target }) => onDraft({ ...draft, comment: target.value })}
        slotProps={{
          htmlInput: {
            maxLength: MAX_MARK_COMMENT_LENGTH,
            lang: langOf(draft.comment),
            readOnly: save.isPending,
          },
        }}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <Button
          type="submit"
          variant={props.draft || !mark ? 'contained' : 'outlined'}
          loading={save.isPending}
        >
          {t('mark.save')}
        </Button>
        <Typography variant="body2" color="textSecondary">
          {props.draft
            ? t('mark.unsaved')
            : mark && t('mark.markedAt', { time: formatDateTime(mark.at) })}
        </Typography>
      </Box>
    </Stack>
  );
}
