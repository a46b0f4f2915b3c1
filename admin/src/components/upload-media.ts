import { MEDIA_LIMITS, type MediaKind } from '@hangil/shared/media/limits';
import { api } from '../providers/connection';
import type { Wording } from '../providers/wording';
import { megabytes } from './megabytes';

export interface Upload {
  kind: MediaKind;
  file: File;
  onProgress: (share: number) => void;
  signal?: AbortSignal;
}

export async function uploadMedia(
  { kind, ...call }: Upload,
  t: Wording['t'],
): Promise<{ id: string; url: string }> {
  const { maxBytes } = MEDIA_LIMITS[kind];
  if (call.file.size > maxBytes)
    throw new Error(t('media.tooLarge', { limit: megabytes(maxBytes) }));
  return kind === 'longAudio'
    ? api('POST /admin/long-recordings', call)
    : api('POST /admin/media', { ...call, body: { kind } });
}
