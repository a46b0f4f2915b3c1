import type { RecordOf } from '@hangil/shared/resources';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { Panel } from '../../components/panel';
import { editPath, useListOf } from '../../generator/places';
import { RecordList } from '../../generator/record-list';
import { useWording } from '../../providers/wording';
import { comments } from '../comments';
import { ChangeButton } from './change-button';
import { HideButton } from './hide-button';
import { Byline, PostTags } from './labels';
import { ButtonRow, SidewalkLink, Writing } from './parts';
import { SuspendButton } from './suspend-button';
import { TopicName } from './topic-fields';

export function PostPage({ record: post }: { record: RecordOf<'posts'> }): ReactNode {
  const { id, hidden, pinned, locked, author, topicId } = post;
  const { t, formatNumber } = useWording();
  return (
    <Page
      title={post.title}
      back={useListOf('posts')}
      intro={
        <Facts>
          <PostTags post={post} />
          <Byline author={author} kind={post.kind} at={post.createdAt} />
          <span>{topicId && <TopicName id={topicId} />}</span>
          <span>{`${t('fields.likeCount')}: ${formatNumber(post.likeCount)}`}</span>
        </Facts>
      }
      actions={!hidden && <SidewalkLink postId={id} />}
    >
      <Stack spacing={2}>
        <ButtonRow>
          <HideButton resource="posts" id={id} hidden={hidden} />
          <ChangeButton
            name={pinned ? 'unpin' : 'pin'}
            resource="posts"
            id={id}
            data={{ pinned: !pinned }}
          />
          <ChangeButton
            name={locked ? 'unlock' : 'lock'}
            resource="posts"
            id={id}
            data={{ locked: !locked }}
          />
          <SuspendButton author={author} />
          {post.kind === 'article' && (
            <Button component={Link} to={editPath('blog', id)}>
              {t('moderation.editArticle')}
            </Button>
          )}
        </ButtonRow>
        <Panel title={t('fields.body')}>
          <Writing {...post} />
        </Panel>
      </Stack>
      <Typography variant="h2" sx={{ mt: 3, mb: 2 }}>
        {t('resources.comments.name')}
      </Typography>
      <RecordList key={id} resource={comments} only={{ postId: id }} />
    </Page>
  );
}
