import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { MediaKind } from '@hangil/shared/media/limits';
import { atSize, type PictureSize } from '@hangil/shared/media/sizes';
import { GridFSBucket, type GridFSFile } from 'mongodb';
import { AppError, fieldError, found } from '../../platform/app-error';
import { HOUR } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { nativeDatabase } from '../../platform/database/database';
import type { Id } from '../../platform/database/model';
import { sameSecret } from '../../platform/keys';
import { loadSharp } from '../../platform/sharp';
import { findFiles } from './files';
import type { Media } from './inspect';
import { resized } from './resize';

export { inspectUpload, type Media } from './inspect';

const bucket = (): GridFSBucket => new GridFSBucket(nativeDatabase(), { bucketName: 'media' });

const findFile = async (id: string): Promise<GridFSFile | undefined> => (await findFiles([id]))[0];

/** Returns the new file's id. `ownerId` is that of the member who uploaded it. */
export async function storeMedia({ kind, type, bytes }: Media, ownerId?: string): Promise<string> {
  const upload = bucket().openUploadStream(kind, { metadata: { kind, type, ownerId } });
  await pipeline(Readable.from(bytes), upload);
  return upload.id.toString();
}

/** Refuses a form's field unless it is empty or names a stored file of this kind. */
export async function assertMedia(
  field: string,
  id: string | null | undefined,
  kind: MediaKind,
): Promise<void> {
  if (id && (await findFile(id))?.metadata?.kind !== kind) throw fieldError(field, 'missingRecord');
}

/** A member can show only what they uploaded, so never paid content's pictures or another member's. */
export async function assertOwnPictures(
  field: string,
  ids: readonly string[],
  ownerId: string,
): Promise<void> {
  for (const id of ids)
    if ((await findFile(id))?.metadata?.ownerId !== ownerId)
      throw fieldError(field, 'missingRecord');
}

export async function removeMedia(id: Id): Promise<void> {
  if (await findFile(id.toString())) await bucket().delete(id);
}

/** The kind of each of these files that exists, by id. */
export async function kindsOfMedia(ids: readonly string[]): Promise<Map<string, unknown>> {
  const files = await findFiles(ids);
  return new Map(files.map(({ _id, metadata }) => [_id.toString(), metadata?.kind]));
}

const LINK_HOURS = 6;

const passFor = (ctx: Context, id: string, lastHour: number): string =>
  `${lastHour}.${ctx.keys.digest('media', id, String(lastHour))}`;

/** A link stays the same while this does. */
export const hourNow = (ctx: Context): number => Math.floor(ctx.clock.now().getTime() / HOUR);

/**
 * A page cannot send a token with a picture, so whoever may open the content gets a signed link.
 * It stays the same for an hour, so that browsers can cache the file.
 */
export function mediaUrl(ctx: Context, id: Id | string, size?: PictureSize): string {
  const link = `/api/media/${id.toString()}?pass=${passFor(ctx, id.toString(), hourNow(ctx) + LINK_HOURS)}`;
  return size ? atSize(link, size) : link;
}

interface Stored {
  type: string;
  size: number;
  open: (start: number, end: number) => Readable;
}

const inMemory = (type: string, bytes: Buffer): Stored => ({
  type,
  size: bytes.length,
  open: (start, end) => Readable.from(bytes.subarray(start, end + 1)),
});

const bytesOf = ({ size, open }: Stored): Promise<Buffer> => buffer(open(0, size - 1));

export async function openMedia(
  ctx: Context,
  id: string,
  { pass = '', size }: { pass?: string; size?: PictureSize },
): Promise<Stored> {
  const lastHour = Number.parseInt(pass, 10);
  if (!sameSecret(pass, passFor(ctx, id, lastHour)) || !(lastHour >= hourNow(ctx)))
    throw new AppError('link_expired');
  // Looked up every time, so that no copy outlives its file.
  const stored = await readMedia(id);
  if (!size || stored.type !== 'image/webp') return stored;
  return inMemory(stored.type, await resized(id, { size, read: () => bytesOf(stored) }));
}

/** For a caller who has decided that a picture is public. Not every chat app previews WebP. */
export async function asJpeg(id: string): Promise<Stored> {
  const sharp = await loadSharp();
  const bytes = await sharp(await bytesOf(await readMedia(id)))
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
  return inMemory('image/jpeg', bytes);
}

async function readMedia(id: string): Promise<Stored> {
  const file = found(await findFile(id));
  return {
    type: String(file.metadata?.type),
    size: file.length,
    open: (start, end) => bucket().openDownloadStream(file._id, { start, end: end + 1 }),
  };
}
