import { AppError } from '../../../platform/app-error';
import { inspectUpload, type Media } from '../../media/service';
import { loadSharp } from '../../../platform/sharp';
import { pictureIndex, PICTURES, tidy } from './styled';

const THUMBNAIL_SIDE = 240;

/** Each picture as the media library would keep it, or undefined where it would refuse it. */
export async function inspectPictures(files: Uint8Array[]): Promise<(Media | undefined)[]> {
  const pictures: (Media | undefined)[] = [];
  for (const bytes of files) {
    const picture = await inspectUpload(Buffer.from(bytes), 'image').catch((error: unknown) => {
      if (error instanceof AppError) return undefined;
      throw error;
    });
    pictures.push(picture);
  }
  return pictures;
}

export const picturesIn = (text: string): number[] =>
  (text.match(PICTURES) ?? []).map(pictureIndex);

export const withoutPictures = (text: string): string =>
  tidy(text.replace(PICTURES, ' ')).normalize('NFC');

/** A text has room for one picture, so several become one, each under the last. */
export async function stacked(pictures: Media[]): Promise<Media | undefined> {
  const [first] = pictures;
  if (!first || pictures.length === 1) return first;
  const layout = { across: 1, shim: 12, background: 'white', halign: 'centre' } as const;
  const sharp = await loadSharp();
  const bytes = await sharp(
    pictures.map((picture) => picture.bytes),
    { join: layout },
  )
    .webp()
    .toBuffer();
  return { ...first, bytes };
}

export async function thumbnailUrl({ bytes }: Media): Promise<string> {
  const sharp = await loadSharp();
  const small = await sharp(bytes)
    .resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 60 })
    .toBuffer();
  return `data:image/webp;base64,${small.toString('base64')}`;
}
