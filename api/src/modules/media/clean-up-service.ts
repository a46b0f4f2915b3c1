import { after, DAY } from '../../platform/clock';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/database/batches';
import { nativeDatabase } from '../../platform/database/database';
import { mediaFiles } from './files';

const GRACE = 30 * DAY;

/**
 * Every other collection is searched, whatever its fields are called, so that a new kind of record
 * keeps its files without anyone having to say so. These are the files themselves, the record of
 * what once was, and the largest tables of learners' answers.
 */
const NEVER_SHOW_MEDIA = /^(media\.|system\.|(auditentries|jobruns|answers|cards|studydays)$)/;

/** Overlapping, since an id in an encoded address follows other hexadecimal digits. */
const ID = /(?=([0-9a-f]{24}))/g;

/** Those of these ids that appear nowhere: not as an id, nor inside any text. */
async function unmentioned(ids: string[]): Promise<Set<string>> {
  const left = new Set(ids);
  for (const collection of await nativeDatabase().collections()) {
    if (left.size === 0 || NEVER_SHOW_MEDIA.test(collection.collectionName)) continue;
    for await (const row of collection.find({}, { batchSize: 200 }))
      for (const [, id = ''] of JSON.stringify(row).toLowerCase().matchAll(ID)) left.delete(id);
  }
  return left;
}

/** The chunks go first, so that a run which is cut off leaves the next one something to find. */
async function removeCondemned(): Promise<number> {
  const ids = await mediaFiles().distinct('_id', { 'metadata.condemned': true });
  for (const _id of ids) {
    await nativeDatabase().collection('media.chunks').deleteMany({ files_id: _id });
    await mediaFiles().deleteOne({ _id });
  }
  return ids.length;
}

/**
 * Marks the files that nothing refers to, and deletes those that have kept their mark for the
 * whole grace period. Whatever looks a file up takes its mark off, so a record that is saved while
 * this runs either keeps its file or is refused for naming one that is gone.
 */
export async function removeUnusedMedia(
  ctx: Context,
): Promise<{ removed: number; unused: number }> {
  const now = ctx.clock.now();
  const all = await mediaFiles()
    .find({}, { projection: { _id: 1 } })
    .map(({ _id }) => _id)
    .toArray();
  const unused = await unmentioned(all.map(String));
  const marked = { 'metadata.unusedSince': { $exists: true } };
  for (const [ids] of batches(all)) {
    const idle = { _id: { $in: ids.filter((id) => unused.has(id.toString())) } };
    const used = { _id: { $in: ids.filter((id) => !unused.has(id.toString())) } };
    await mediaFiles().updateMany(
      { ...used, ...marked },
      { $unset: { 'metadata.unusedSince': 1 } },
    );
    await mediaFiles().updateMany(
      { ...idle, 'metadata.unusedSince': { $lte: after(now, -GRACE) } },
      { $set: { 'metadata.condemned': true } },
    );
    await mediaFiles().updateMany(idle, { $min: { 'metadata.unusedSince': now } });
  }
  return { removed: await removeCondemned(), unused: await mediaFiles().countDocuments(marked) };
}
