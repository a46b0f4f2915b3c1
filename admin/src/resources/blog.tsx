import type { RecordOf } from '@hangil/shared/resources';
import ArticleOutlined from '@mui/icons-material/ArticleOutlined';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { StatusTag } from '../components/group-labels';
import { onDemand } from '../components/on-demand';
import { PublishButton } from '../components/publish-button';
import { defineResource } from '../generator/define-resource';
import { ImageInput } from '../generator/inputs/media-input';
import { editPath } from '../generator/places';
import { useWording } from '../providers/wording';
import { PostTags } from './sidewalk/labels';
import { SidewalkLink } from './sidewalk/parts';
import { topicFilter, TopicInput, TopicName } from './sidewalk/topic-fields';

function HiddenNotice({ record }: { record: RecordOf<'blog'> }): ReactNode {
  const { t } = useWording();
  if (!record.hidden || record.status !== 'published') return null;
  return (
    <Alert severity="warning" sx={{ mb: 2, alignItems: 'center' }}>
      {t('article.hidden')}{' '}
      <Button component={Link} to={editPath('posts', record.id)} color="inherit">
        {t('moderation.openPost')}
      </Button>
    </Alert>
  );
}

export const blog = defineResource('blog', {
  icon: ArticleOutlined,
  title: ({ title }) => title,
  columns: [
    { field: 'title' },
    {
      field: 'status',
      render: (article) => (
        <PostTags post={article}>
          <StatusTag status={article.status} />
        </PostTags>
      ),
    },
    { field: 'topicId', render: ({ topicId }) => topicId && <TopicName id={topicId} /> },
    { field: 'commentCount', labelled: true },
    { field: 'updatedAt' },
  ],
  filters: [{ field: 'status', choices: 'statuses' }, topicFilter],
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [
    {
      title: 'article.section',
      fields: [
        { field: 'title' },
        {
          field: 'html',
          input: onDemand(
            async () => (await import('./article-inputs/article-input')).ArticleInput,
          ),
          hint: 'article.hint',
        },
      ],
    },
    {
      title: 'sections.publishing',
      aside: true,
      fields: [
        { field: 'status', choices: 'statuses', hint: 'article.statusHint' },
        { field: 'topicId', input: TopicInput },
        { field: 'coverId', input: ImageInput },
        { field: 'pinned', hint: 'article.pinnedHint' },
        { field: 'locked', hint: 'article.lockedHint' },
      ],
    },
  ],
  defaults: { status: 'draft', pinned: false, locked: false },
  actions: [
    ({ resource, record }) => (
      <PublishButton resource={resource} record={{ ...record, name: record.title }} />
    ),
  ],
  formLinks: ({ record: { id, status, hidden } }) =>
    status === 'published' && !hidden && <SidewalkLink postId={id} />,
  notice: HiddenNotice,
  long: true,
});
