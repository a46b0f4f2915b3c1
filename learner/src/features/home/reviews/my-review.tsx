import type { OwnReview } from '@hangil/shared/home/contract';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { ConfirmDialog } from '../../../components/confirm-dialog';
import { useDisplayName } from '../../../components/member/use-display-name';
import { RetryCallout } from '../../../components/retry-callout';
import { Tag } from '../../../components/tag';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { queryClient } from '../../../lib/query-client';
import { toast } from '../../../lib/toast';
import { OwnRow } from '../own-row';
import { homeQuery, ownReviewQuery } from '../queries';
import { ReviewDialog } from './review-dialog';
import { Stars } from './stars';

const TONES = { pending: 'warning', approved: 'success', rejected: 'error' } as const;

export function MyReview(): ReactNode {
  const t = useNamespace('home');
  const { data: own, error, refetch } = useQuery(ownReviewQuery);
  const { withName, nameDialog } = useDisplayName();
  const [open, setOpen] = useState<'editor' | 'withdrawal'>();
  const close = (): void => setOpen(undefined);
  const write = (): void => withName(() => setOpen('editor'));

  function show(saved: OwnReview): void {
    queryClient.setQueryData(ownReviewQuery.queryKey, saved);
    // An approved review leaves the page when it is edited or withdrawn.
    void queryClient.invalidateQueries(homeQuery);
    toast.success(t(saved.review ? 'reviews.sent' : 'reviews.withdrawn'));
    close();
  }
  const withdraw = useMutation({ mutationFn: () => api('DELETE /review'), onSuccess: show });

  if (!own) return error && <RetryCallout retry={refetch}>{error.message}</RetryCallout>;
  const { review, mayWrite } = own;
  return (
    <>
      {review ? (
        <Paper
          component="article"
          aria-label={t('reviews.yours')}
          sx={{ display: 'grid', gap: 1, p: { xs: 2, sm: 2.5 }, borderStyle: 'dashed' }}
        >
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
            <Typography variant="h3">{t('reviews.yours')}</Typography>
            <Tag tone={TONES[review.status]}>{t(`reviews.status.${review.status}`)}</Tag>
          </Box>
          <Stars rating={review.rating} />
          <Typography>{review.body}</Typography>
          <Box sx={{ display: 'flex', gap: 1 }}>
            <Button variant="outlined" onClick={write}>
              {t('reviews.edit')}
            </Button>
            <Button onClick={() => setOpen('withdrawal')}>{t('reviews.withdraw')}</Button>
          </Box>
        </Paper>
      ) : (
        <OwnRow text={t(mayWrite ? 'reviews.ask' : 'reviews.studyFirst')}>
          {mayWrite ? (
            <Button variant="contained" onClick={write}>
              {t('reviews.write')}
            </Button>
          ) : (
            <Button variant="outlined" component={Link} to="/vocabulary-groups">
              {t('reviews.go')}
            </Button>
          )}
        </OwnRow>
      )}
      {nameDialog}
      {open === 'editor' && <ReviewDialog review={review} onSaved={show} onClose={close} />}
      {open === 'withdrawal' && (
        <ConfirmDialog
          title={t('reviews.withdrawTitle')}
          text={t('reviews.withdrawText')}
          keep={t('reviews.keep')}
          confirm={t('reviews.withdraw')}
          busy={withdraw.isPending}
          onConfirm={() => withdraw.mutate()}
          onClose={close}
        />
      )}
    </>
  );
}
