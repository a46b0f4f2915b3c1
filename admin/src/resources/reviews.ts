import StarOutlineRounded from '@mui/icons-material/StarOutlineRounded';
import { defineResource } from '../generator/define-resource';
import { ReviewCard } from './sidewalk/review-card';

export const reviews = defineResource('reviews', {
  icon: StarOutlineRounded,
  title: ({ body }) => body,
  columns: [{ field: 'writtenAt' }, { field: 'rating' }],
  card: ReviewCard,
  filters: [
    {
      field: 'status',
      choices: {
        pending: 'reviewing.statuses.pending',
        approved: 'reviewing.statuses.approved',
        rejected: 'reviewing.statuses.rejected',
      },
    },
  ],
  queues: [{ name: 'unapproved', filter: { status: 'pending' }, first: true }],
  sort: { field: 'writtenAt', order: 'DESC' },
  sections: [],
  defaults: {},
});
