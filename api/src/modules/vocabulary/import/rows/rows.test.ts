import { describe, expect, it } from 'vitest';
import { readList } from '../testing/lists';

const between = (row: string) =>
  readList(`word,meaning\n바다,biển\n하늘,trời\n${row}\n산,núi\n강,sông`);

describe('a bad row among good ones', () => {
  it.each([
    ['숲,', 'missing_meaning'],
    ['숲,-', 'missing_meaning'],
    ['숲,N/A', 'missing_meaning'],
    ['나는 어제 친구와 같이 학교 앞 식당에서 밥을 먹었어요,', 'missing_meaning'],
    [',rừng', 'missing_word'],
    [`${'숲'.repeat(51)},rừng`, 'too_long'],
    [`숲,${'ừ'.repeat(101)}`, 'too_long'],
    ['숲,#N/A', 'cell_error'],
    ['숲,r?ng', 'characters_lost'],
    ['숲,rừ\u0007ng', 'control_characters'],
    ['rừng,forest', 'not_korean'],
  ])('%j is reported as %s', async (row, code) => {
    const { problems, entries } = await between(row);
    expect(problems).toEqual([`4 ${code}`]);
    expect(entries.map(({ line }) => line)).toEqual([2, 3, 5, 6]);
  });
});

describe('a doubtful row goes in with a notice', () => {
  it.each([
    ['rừng,숲', '숲 = rừng', 'swapped'],
    ['forest,rừng', 'forest = rừng', 'no_hangul'],
    ['숲,rừng,rú', '숲 = rừng,rú', 'cells_joined'],
    ['"숲\n섬","rừng\nđảo"', '숲 섬 = rừng; đảo', 'several_lines'],
  ])('%j', async (row, pair, code) => {
    const { pairs, notices } = await between(row);
    expect([pairs[2], notices]).toEqual([pair, [`4 ${code}`]]);
  });
});

describe('a cell', () => {
  it.each([
    ['눈,"- mắt\n- tuyết"', { word: '눈', meanings: { vi: 'mắt; tuyết' } }],
    ['숲 (n),rừng', { word: '숲', partOfSpeech: 'noun' }],
    ['가다,(v) đi', { meanings: { vi: 'đi' }, partOfSpeech: 'verb' }],
    ['국물 [궁물],nước canh', { word: '국물', pronunciation: '[궁물]' }],
    ['숲 /sup/,rừng', { word: '숲', pronunciation: '/sup/' }],
    ['눈 [날씨],tuyết', { word: '눈 [날씨]' }],
    ['숲 - rừng', { word: '숲', meanings: { vi: 'rừng' } }],
    ['TV,ti vi', { word: 'TV' }],
    ['=1+1,hai', { word: '=1+1' }],
    [`${'숲'.repeat(50)},rừng`, { word: '숲'.repeat(50) }],
  ])('%j', async (row, entry) => {
    expect((await between(row)).entries[2]).toMatchObject({ line: 4, ...entry });
  });
});

it('maps parts of speech, and loses no row over one', async () => {
  const names = ['N.', 'ĐỘNG TỪ', '형용사', 'dt', 'đt', 'A/V', 'ｎｏｕｎ', 'thing', '#N/A'];
  const { entries, notices } = await readList(
    `word,meaning,pos\n${names.map((name) => `산,núi,${name}`).join('\n')}`,
  );
  expect(entries.map(({ partOfSpeech }) => partOfSpeech)).toEqual([
    'noun',
    'verb',
    'adjective',
    'noun',
    'verb',
    'adjective',
    'noun',
    undefined,
    undefined,
  ]);
  expect(notices).toEqual(['9 unknown_part_of_speech', '10 cell_error_skipped']);
});

it.each([
  'Nhập từ tiếng Hàn,Nhập nghĩa',
  '(한국어),(tiếng Việt có dấu)',
  '한국어 단어를 입력하세요,Nhập nghĩa tiếng Việt',
  '"Korean word, e.g. 사과",Its meaning',
  'Do not edit the header,One per row',
  'VD: 사과,VD: táo',
])('passes over the instruction %j, and says so', async (row) => {
  expect(await readList(`Từ,Nghĩa\n${row}\n산,núi\n강,sông`)).toMatchObject({
    pairs: ['산 = núi', '강 = sông'],
    problems: [],
    notices: ['2 not_a_word'],
  });
});

it('passes over a Korean header that it does not know', async () => {
  expect(await readList('앞쪽,뒤쪽\n산,núi\n강,sông')).toMatchObject({
    pairs: ['산 = núi', '강 = sông'],
    notices: ['1 not_a_word'],
  });
});

it('takes lessons from headings', async () => {
  const { entries } = await readList('Bài 1: Núi rừng\n산 - núi\n숲 - rừng\n제2과\n강 - sông');
  expect(entries.map(({ lesson }) => lesson)).toEqual([
    'Bài 1: Núi rừng',
    'Bài 1: Núi rừng',
    '제2과',
  ]);
});

it('carries a lesson down to where the next is written', async () => {
  const { entries } = await readList('Bài,Từ,Nghĩa\n1,산,núi\n,숲,rừng\n2,강,sông');
  expect(entries.map(({ lesson }) => lesson)).toEqual(['1', '1', '2']);
});
