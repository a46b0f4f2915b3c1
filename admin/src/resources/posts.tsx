import ForumOutlined from '@mui/icons-material/ForumOutlined';
import { onDemand } from '../components/on-demand';
import { defineResource } from '../generator/define-resource';
import { HideButton } from './sidewalk/hide-button';
import { Author, hiddenFilter, PostTags } from './sidewalk/labels';
import { topicFilter, TopicName } from './sidewalk/topic-fields';

export const posts = defineResource('posts', {
  icon: ForumOutlined,
  title: ({ title }) => title,
  columns: [
    { field: 'title' },
    { field: 'hidden', label: 'fields.status', render: (post) => <PostTags post={post} /> },
    { field: 'author', render: (post) => <Author {...post} /> },
    { field: 'topicId', render: ({ topicId }) => topicId && <TopicName id={topicId} /> },
    { field: 'commentCount', labelled: true },
    { field: 'createdAt', labelled: true },
  ],
  filters: [
    hiddenFilter,
    topicFilter,
    { field: 'pinned', choices: { true: 'moderation.pinned', false: 'moderation.notPinned' } },
    { field: 'locked', choices: { true: 'moderation.locked', false: 'moderation.notLocked' } },
  ],
  sort: { field: 'createdAt', order: 'DESC' },
  sections: [],
  defaults: {},
  actions: [({ record }) => <HideButton resource="posts" {...record} variant="text" />],
  page: onDemand(async () => (await import('./sidewalk/post-page')).PostPage),
});
