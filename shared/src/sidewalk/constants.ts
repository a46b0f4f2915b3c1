/** `all` puts pinned posts first. `popular` counts all engagement, and `trending` that of the last week. */
export const FEEDS = ['all', 'newest', 'popular', 'trending'] as const;
export type Feed = (typeof FEEDS)[number];

export const ABUSE_REASONS = ['spam', 'abuse', 'offTopic', 'other'] as const;

export const MAX_TITLE_LENGTH = 150;
export const MAX_POST_LENGTH = 10_000;
export const MAX_COMMENT_LENGTH = 3000;
export const MAX_PICTURES = 4;
