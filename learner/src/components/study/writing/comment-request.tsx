import { hasErrorCode } from '@hangil/shared/http/request-error';
import SendRounded from '@mui/icons-material/SendRounded';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../lib/api';
import { useWording } from '../../../lib/i18n/use-wording';
import { queryClient } from '../../../lib/query-client';
import { PROGRESS_KEY } from '../../../lib/study/answer-queue';
import { toast } from '../../../lib/toast';
import { Tag } from '../../tag';

interface Props {
  id: string;
  sentAt?: string | null;
  /** While the sentence has not reached the server. */
  disabled?: boolean;
}

/** Sends a sentence for a teacher's comment, or takes it back. */
export function CommentRequest({ id, sentAt, disabled }: Props): ReactNode {
  const { t } = useWording();
  const { mutate, data, variables, isPending, isSuccess } = useMutation({
    mutationFn: (send: boolean) =>
      api(
        send
          ? 'POST /study/sentences/{id}/comment-request'
          : 'DELETE /study/sentences/{id}/comment-request',
        { params: { id } },
      ),
    onSuccess: (_sentence, send) => toast.success(t(send ? 'write.sent' : 'write.takenBack')),
    // A teacher marked it meanwhile, so the list has their mark to show.
    onError: (error) =>
      hasErrorCode(error, 'sentence_marked') &&
      queryClient.invalidateQueries({ queryKey: [PROGRESS_KEY, 'sentences'] }),
  });
  // While a change is under way, or after it failed, things stand as they did before it.
  const sent = isSuccess
    ? data.sentAt !== null
    : variables === undefined
      ? Boolean(sentAt)
      : !variables;
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        '& button': { fontSize: '0.875rem', px: 1 },
      }}
    >
      {sent && <Tag tone="info">{t('write.waiting')}</Tag>}
      <Button
        disabled={disabled || isPending}
        startIcon={!sent && <SendRounded />}
        onClick={() => mutate(!sent)}
        sx={{ ml: sent ? 0.5 : -0.5 }}
      >
        {t(sent ? 'write.takeBack' : 'write.askTeacher')}
      </Button>
    </Box>
  );
}
