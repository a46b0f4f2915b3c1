const MEGABYTE = 1024 * 1024;

export const MEDIA_KINDS = ['image', 'audio'] as const;
export type MediaKind = (typeof MEDIA_KINDS)[number];

/** `accept` is for a file picker; the server goes by the content. */
export const MEDIA_LIMITS: Record<MediaKind, { maxBytes: number; accept: string }> = {
  image: { maxBytes: 5 * MEGABYTE, accept: 'image/png,image/jpeg,image/gif' },
  audio: { maxBytes: 10 * MEGABYTE, accept: '.mp3,.m4a,.aac,.ogg,.opus,.wav,.webm' },
};
