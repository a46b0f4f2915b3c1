import { byFrequency } from '../../../../platform/sheets/tally';
import { Group, type GroupRow, Word, type WordRow } from '../../model';

/** In batches, since decoding one large reply would hold up other requests. */
export const storedWords = ({ _id }: GroupRow): Promise<WordRow[]> =>
  Word.find({ groupId: _id }).sort({ position: 1 }).batchSize(1000).lean();

/** The group that most of these words are in. */
export async function homeOf(wordIds: string[]): Promise<GroupRow | null> {
  const words = await Word.find({ _id: { $in: wordIds.slice(0, 1000) } })
    .select('groupId')
    .lean();
  const [home] = byFrequency(words.map(({ groupId }) => groupId.toString()));
  return home ? Group.findById(home).lean() : null;
}
