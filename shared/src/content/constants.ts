export const LEVELS = ['beginner', 'intermediate', 'advanced'] as const;
export type Level = (typeof LEVELS)[number];

export const PUBLISH_STATUSES = ['draft', 'published', 'archived'] as const;
export type PublishStatus = (typeof PUBLISH_STATUSES)[number];

/** What a group holds. Its pages are at `/{kind}-groups`. */
export const CONTENT_KINDS = ['vocabulary', 'grammar'] as const;
export type ContentKind = (typeof CONTENT_KINDS)[number];
