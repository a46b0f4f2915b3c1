import ChatBubbleOutlineRounded from '@mui/icons-material/ChatBubbleOutlineRounded';
import { defineResource } from '../generator/define-resource';
import { CommentCard } from './sidewalk/comment-card';
import { hiddenFilter } from './sidewalk/labels';

export const comments = defineResource('comments', {
  icon: ChatBubbleOutlineRounded,
  title: ({ body }) => body,
  columns: [{ field: 'createdAt' }],
  card: CommentCard,
  filters: [hiddenFilter],
  sort: { field: 'createdAt', order: 'DESC' },
  sections: [],
  defaults: {},
});
