import { MEDIA_LIMITS, type MediaKind } from '@hangil/shared/media/limits';
import { fileTypeFromBuffer } from 'file-type';
import { AppError } from '../../platform/app-error';
import { loadSharp } from '../../platform/sharp';

export interface Media {
  kind: MediaKind;
  type: string;
  bytes: Buffer;
}

type PlainKind = Exclude<MediaKind, 'longAudio'>;

const IMAGE_FORMATS = new Set(['png', 'apng', 'jpg', 'gif']);

/** By detected format. Phones put their recordings in video containers too. */
const AUDIO_TYPES: Record<string, string> = {
  mp3: 'audio/mpeg',
  aac: 'audio/aac',
  m4a: 'audio/mp4',
  mp4: 'audio/mp4',
  ogg: 'audio/ogg',
  oga: 'audio/ogg',
  opus: 'audio/ogg',
  wav: 'audio/wav',
  webm: 'audio/webm',
};

const LONGEST_SIDE = 1200;
const MOST_PIXELS = 100_000_000;

/** Keeps only the pixels: no location data, and nothing hidden after the picture. */
async function reencode(bytes: Buffer, animated: boolean): Promise<Buffer> {
  const sharp = await loadSharp();
  try {
    return await sharp(bytes, { animated, limitInputPixels: MOST_PIXELS, failOn: 'error' })
      .autoOrient()
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .webp()
      .timeout({ seconds: 30 })
      .toBuffer();
  } catch {
    throw new AppError('damaged_image');
  }
}

/** Decides what an upload is from its content, whatever its name says. */
export async function inspectUpload(
  bytes: Buffer,
  wanted: PlainKind | undefined,
): Promise<Media & { kind: PlainKind }> {
  const format = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext ?? '';
  const audioType = AUDIO_TYPES[format];
  if (audioType && wanted !== 'image') return { kind: 'audio', type: audioType, bytes };
  if (wanted === 'audio') throw new AppError('unsupported_audio');
  if (!IMAGE_FORMATS.has(format)) throw new AppError('unsupported_image');
  if (bytes.length > MEDIA_LIMITS.image.maxBytes) throw new AppError('image_too_large');
  return { kind: 'image', type: 'image/webp', bytes: await reencode(bytes, format === 'gif') };
}
