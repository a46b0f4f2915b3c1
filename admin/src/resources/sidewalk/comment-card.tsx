import type { RecordOf } from '@hangil/shared/resources';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../components/facts';
import { editPath } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { HideButton } from './hide-button';
import { Byline, StateTag } from './labels';
import { ButtonRow, Writing } from './parts';
import { SuspendButton } from './suspend-button';

export function CommentCard({ record }: { record: RecordOf<'comments'> }): ReactNode {
  const { id, hidden, author } = record;
  const { t } = useWording();
  return (
    <>
      <Facts>
        <StateTag state={hidden ? 'hidden' : 'shown'} />
        <Byline author={author} at={record.createdAt} />
      </Facts>
      <Writing body={record.body} />
      <ButtonRow>
        <HideButton resource="comments" id={id} hidden={hidden} />
        <SuspendButton author={author} />
        <Button component={Link} to={editPath('posts', record.postId)}>
          {t('moderation.openPost')}
        </Button>
      </ButtonRow>
    </>
  );
}
