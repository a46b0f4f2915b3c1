const MEGABYTE = 1024 * 1024;

export const MEDIA_KINDS = ['image', 'audio'] as const;
/** `longAudio` is the one recording of an exam's section, and fits nowhere else. */
export type MediaKind = (typeof MEDIA_KINDS)[number] | 'longAudio';

const AUDIO_FILES = '.mp3,.m4a,.aac,.ogg,.opus,.wav,.webm';

/** `accept` is for a file picker; the server goes by the content. */
export const MEDIA_LIMITS: Record<MediaKind, { maxBytes: number; accept: string }> = {
  image: { maxBytes: 5 * MEGABYTE, accept: 'image/png,image/jpeg,image/gif' },
  audio: { maxBytes: 10 * MEGABYTE, accept: AUDIO_FILES },
  longAudio: { maxBytes: 100 * MEGABYTE, accept: AUDIO_FILES },
};
