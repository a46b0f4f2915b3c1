import type { RecordOf } from '@hangil/shared/resources';
import { Rating } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { useWording } from '../../providers/wording';
import { ChangeButton } from './change-button';
import { Byline } from './labels';
import { ButtonRow, Writing } from './parts';

const TONES = { pending: 'warning', approved: 'success', rejected: 'neutral' } as const;

export function ReviewCard({ record }: { record: RecordOf<'reviews'> }): ReactNode {
  const { id, status, writtenAt } = record;
  const { t } = useWording();
  return (
    <>
      <Facts>
        <Tag tone={TONES[status]}>{t(`reviewing.statuses.${status}`)}</Tag>
        <Rating
          readOnly
          value={record.rating}
          getLabelText={(rating) => t('reviewing.stars', { rating })}
        />
        <Byline author={record.author} at={writtenAt} />
      </Facts>
      <Writing body={record.body} />
      <ButtonRow>
        {status !== 'approved' && (
          <ChangeButton
            name="approve"
            resource="reviews"
            id={id}
            data={{ status: 'approved', writtenAt }}
            variant="contained"
          />
        )}
        {status !== 'rejected' && (
          <ChangeButton
            name="reject"
            resource="reviews"
            id={id}
            data={{ status: 'rejected', writtenAt }}
          />
        )}
      </ButtonRow>
    </>
  );
}
