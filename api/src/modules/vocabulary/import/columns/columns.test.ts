import { describe, expect, it } from 'vitest';
import { readList } from '../testing/lists';

describe('guessing', () => {
  it.each([
    [
      'STT,Từ vựng (*),Nghĩa tiếng Việt,Loại từ,Ghi chú\n1,산,núi,danh từ,khó',
      'ignore word meaning.vi partOfSpeech ignore',
    ],
    ['tu vung;nghia\n산;nui', 'word meaning.vi'],
    [
      '번호,베트남어,영어,한국어,품사\n1,núi,mountain,산,명',
      'ignore meaning.vi meaning.en word partOfSpeech',
    ],
    [
      '단어,한자,뜻,예문,예문 번역\n산,山,mountain,산에 가요.,I go.',
      'word hanja meaning.en example exampleTranslation.en',
    ],
    ['단어 (Từ vựng),뜻 (Nghĩa)\n산,núi', 'word meaning.vi'],
    ['word_ko,meaning_en,part_of_speech\n산,mountain,noun', 'word meaning.en partOfSpeech'],
    [
      'Category,English,Korean,Romanization\nNature,sea,바다,bada',
      'lesson meaning.en word pronunciation',
    ],
    ['Từ,Nghĩa,\n,Tiếng Việt,Tiếng Anh\n산,núi,mountain', 'word meaning.vi meaning.en'],
    ['Sentence,Translation\n산에 가요.,I go hiking.', 'word meaning.en'],
    ['Từ,Nghĩa\n산,山\n강,江\n숲,rừng', 'word meaning.vi'],
    ['명사,산,núi\n동사,가다,đi', 'partOfSpeech word meaning.vi'],
    ['바다\tbada\tsea\n하늘\thaneul\tsky', 'word pronunciation meaning.en'],
    [
      '산\tnúi\t산에 가요.\tTôi lên núi.\n강\tsông\t강이 길어요.\tSông dài.',
      'word meaning.vi example exampleTranslation.vi',
    ],
    [
      'shop\tHow much?\t얼마예요?\nshop\tToo dear.\t비싸요.\ntaxi\tStop here.\t세워 주세요.\ntaxi\tHurry.\t빨리요.',
      'lesson meaning.en word',
    ],
    ['강\tsong\n물\tnuoc', 'word meaning.vi'],
    ['바다\t넓고 짠 물\n산\t높이 솟은 땅', 'word meaning.ko'],
  ])('%j', async (text, roles) => {
    const list = await readList(text);
    expect(list.roles.join(' ')).toBe(roles);
    expect(list.problems).toEqual([]);
  });

  it.each([
    ['en', 'sea - biển\nsky - bầu trời', 'sea = biển'],
    ['vi', 'Từ tiếng Việt,Nghĩa\nbiển,바다', 'biển = 바다'],
    ['ko', 'Tiếng Việt,Tiếng Hàn\nbiển,바다', '바다 = biển'],
  ])('sees that a list teaches %s', async (language, text, first) => {
    const list = await readList(text);
    expect([list.language, list.pairs[0]]).toEqual([language, first]);
  });

  it('reads tables that stand side by side', async () => {
    const { pairs } = await readList(
      'STT,Từ,Nghĩa,,STT,Từ,Nghĩa\n1,산,núi,,3,숲,rừng\n2,강,sông,,,,',
    );
    expect(pairs).toEqual(['산 = núi', '강 = sông', '숲 = rừng']);
  });

  it('reads stacked tables, each by its own header', async () => {
    const { entries } = await readList('Korean,English\n산,mountain\n\nNghĩa,Từ\nsông,강');
    expect(entries).toMatchObject([
      { word: '산', meanings: { en: 'mountain' } },
      { word: '강', meanings: { vi: 'sông' } },
    ]);
  });

  it('joins columns of one role', async () => {
    expect((await readList('Từ,Nghĩa 1,Nghĩa 2\n눈,mắt,tuyết')).pairs).toEqual(['눈 = mắt; tuyết']);
  });
});

describe("the teacher's choice", () => {
  const text = 'Từ,Nghĩa,Ghi chú\n산,núi,mountain';

  it('replaces the guess', async () => {
    expect(await readList(text)).toMatchObject({
      pairs: ['산 = núi'],
      notices: ['1 ignored_column'],
    });
    const { entries } = await readList(text, { columns: ['word', 'ignore', 'meaning.en'] });
    expect(entries.map(({ meanings }) => meanings)).toEqual([{ en: 'mountain' }]);
  });

  it('needs a word and a meaning', async () => {
    await expect(readList(text, { columns: ['word', 'example'] })).rejects.toMatchObject({
      code: 'columns_incomplete',
    });
  });

  it('sets either language', async () => {
    expect((await readList('산,mountain', { language: 'en' })).pairs).toEqual(['mountain = 산']);
    expect((await readList('책상,ban', { meaningLanguage: 'vi' })).roles).toEqual([
      'word',
      'meaning.vi',
    ]);
  });
});
