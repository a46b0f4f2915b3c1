import { hanjaIn } from '@hangil/shared/korean/hanja';
import { Group, type GroupRow, Word, type WordRow } from '../model';
import { rootKeysOf, standardForm } from './variants';

const PER_ROOT = 6;

export type Relative = Pick<WordRow, '_id' | 'groupId' | 'word' | 'hanja' | 'hanViet' | 'meanings'>;

/** For each root, one word of each spelling: the word's own group first, then the oldest. */
function candidatesFor(
  word: WordRow,
  groups: GroupRow[],
): Promise<{ _id: string; words: Relative[] }[]> {
  const keys = rootKeysOf(word.hanja ?? '');
  const sharesRoot = { rootKeys: { $in: keys } };
  return Word.aggregate([
    {
      $match: {
        ...sharesRoot,
        groupId: { $in: groups.map(({ _id }) => _id) },
        word: { $ne: word.word },
      },
    },
    { $project: { groupId: 1, word: 1, hanja: 1, hanViet: 1, meanings: 1, rootKeys: 1 } },
    { $set: { own: { $eq: ['$groupId', word.groupId] } } },
    { $unwind: '$rootKeys' },
    { $match: sharesRoot },
    { $sort: { own: -1, _id: 1 } },
    { $group: { _id: { root: '$rootKeys', word: '$word' }, row: { $first: '$$ROOT' } } },
    { $sort: { 'row.own': -1, 'row._id': 1 } },
    // Enough to fill a root even if the earlier roots have taken their share of its words.
    {
      $group: {
        _id: '$_id.root',
        words: { $firstN: { input: '$row', n: PER_ROOT * keys.length } },
      },
    },
  ]);
}

/** Published words that share a root with this one. Each is listed once, under its first root. */
export async function relativesOf(
  word: WordRow,
  mayOpen: (group: GroupRow) => boolean,
): Promise<{ character: string; words: Relative[] }[]> {
  const characters = [...new Set(hanjaIn(word.hanja ?? ''))];
  if (characters.length === 0) return [];
  const groups = await Group.find({ status: 'published', language: 'ko' }).lean();
  const candidates = await candidatesFor(word, groups.filter(mayOpen));
  const listed = new Set<string>();
  return characters.map((character) => {
    const sharing = candidates.find(({ _id }) => _id === standardForm(character))?.words ?? [];
    const words = sharing.filter((other) => !listed.has(other.word)).slice(0, PER_ROOT);
    for (const other of words) listed.add(other.word);
    return { character, words };
  });
}
