import { type OwnReview, reviewInput } from '@hangil/shared/home/contract';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Dialog } from '../../../components/dialog';
import { Form } from '../../../components/form/form';
import { TextField } from '../../../components/form/text-field';
import { api } from '../../../lib/api';
import { useFetchedUser } from '../../../lib/auth';
import { useServerForm } from '../../../lib/form';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { StarField } from './star-field';

interface Props {
  review: OwnReview['review'];
  onSaved: (saved: OwnReview) => void;
  onClose: () => void;
}

export function ReviewDialog({ review, onSaved, onClose }: Props): ReactNode {
  const t = useNamespace('home');
  const user = useFetchedUser();
  const form = useServerForm({
    schema: reviewInput,
    initial: { rating: review?.rating ?? 0, body: review?.body ?? '' },
    send: async (body) => onSaved(await api('PUT /review', { body })),
  });
  return (
    <Dialog title={t('reviews.yours')} onClose={onClose}>
      <Form form={form} action={t('reviews.send')}>
        <StarField form={form} name="rating" label={t('reviews.rating')} />
        <TextField
          form={form}
          name="body"
          label={t('reviews.body')}
          multiline
          minRows={4}
          sx={{ py: 1.5 }}
        />
        <Typography variant="body2" color="textSecondary">
          {t('reviews.shownAs', { name: user?.displayName })}
        </Typography>
      </Form>
    </Dialog>
  );
}
