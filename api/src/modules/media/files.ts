import { type Collection, type GridFSFile, ObjectId } from 'mongodb';
import { nativeDatabase } from '../../platform/database/database';

export const mediaFiles = (): Collection<GridFSFile> => nativeDatabase().collection('media.files');

/**
 * The only way to look files up. It counts as a use, and so takes off the clean-up's mark: at once,
 * and outside any transaction of the caller's.
 */
export async function findFiles(ids: readonly string[]): Promise<GridFSFile[]> {
  const wanted = {
    _id: { $in: ids.map((id) => new ObjectId(id)) },
    'metadata.condemned': { $ne: true },
  };
  const files = await mediaFiles().find(wanted).toArray();
  if (!files.some(({ metadata }) => metadata?.unusedSince)) return files;
  await mediaFiles().updateMany(wanted, { $unset: { 'metadata.unusedSince': 1 } });
  // Again, since the clean-up may have got to one first.
  return mediaFiles().find(wanted).toArray();
}
