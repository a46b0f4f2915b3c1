import { expect, it } from 'vitest';
import { inlineRow, rawWorkbook, workbook } from '../../../platform/sheets/testing/workbooks';
import { readList } from './testing/lists';

const HEADER = ['Từ', 'Nghĩa'];

it("reads a school's workbook, and accounts for every row that is no word", async () => {
  const header = ['STT', 'Bài', 'Tiếng Hàn', 'Tiếng Việt', 'English', 'Loại từ'];
  const list = await readList(
    await workbook({
      'Hướng dẫn': [['Điền mỗi từ vào một dòng']],
      'Từ vựng': [
        [{ value: 'TRUNG TÂM HOA SEN', columnSpan: 6 }, null, null, null, null, null],
        [null],
        header,
        [1, { value: 'Bài 1', rowSpan: 2 }, '산', 'núi', 'mountain', 'Danh từ'],
        [2, null, '눈', 'mắt\ntuyết', '**eye**', 'N'],
        header,
        [3, 'Bài 2', '천', 1000, 1000, '수사'],
        [4, 'Bài 2', '강'],
        [5],
        [6],
        [null, null, 'Tổng cộng', 4],
      ],
    }),
  );
  expect(list.pairs).toEqual(['산 = núi = mountain', '눈 = mắt; tuyết = eye', '천 = 1000 = 1000']);
  expect(list.entries).toMatchObject([
    { line: 4, sheet: 'Từ vựng', lesson: 'Bài 1', partOfSpeech: 'noun' },
    { line: 5, lesson: 'Bài 1', partOfSpeech: 'noun' },
    { line: 7, lesson: 'Bài 2', partOfSpeech: 'numeral' },
  ]);
  expect(list.problems).toEqual(['8 missing_meaning']);
  expect(list.notices).toEqual([
    '1 skipped_table',
    '1 not_a_word',
    '3 ignored_column',
    '6 repeated_header',
    '9 unfilled_rows',
    '11 not_a_word',
  ]);
});

it('takes each sheet of words as a lesson, and leaves the others', async () => {
  const file = await workbook({
    Bìa: [
      ['Giáo trình', '서울 1A'],
      ['Giáo viên', '김민수'],
    ],
    'Ví dụ': [HEADER, ['사과', 'táo']],
    '길 안내': [HEADER, ['길', 'đường']],
    'Thiên nhiên': [
      ['Nghĩa', 'Từ'],
      ['núi', '산'],
    ],
  });
  const { entries, sheets } = await readList(file);
  expect(entries.map(({ word, lesson }) => [word, lesson])).toEqual([
    ['길', '길 안내'],
    ['산', 'Thiên nhiên'],
  ]);
  expect(sheets.map(({ used }) => used)).toEqual([false, false, true, true]);
  expect((await readList(file, { sheet: 'Ví dụ' })).pairs).toEqual(['사과 = táo']);
});

it('mentions a hidden sheet', async () => {
  const file = rawWorkbook([
    { name: 'Old', state: 'hidden', rows: inlineRow('강', 'sông') },
    { name: 'New', rows: inlineRow('산', 'núi') },
  ]);
  expect(await readList(file)).toMatchObject({ pairs: ['산 = núi'], notices: ['1 hidden_sheet'] });
});

it('splits a list that was pasted into one column', async () => {
  const { entries } = await readList(
    await workbook({ Words: [['산 - núi'], [null], ['강 - sông']] }),
  );
  expect(entries).toMatchObject([
    { line: 1, word: '산' },
    { line: 3, word: '강', meanings: { vi: 'sông' } },
  ]);
});

it('warns of a meaning that the spreadsheet made into a date', async () => {
  const half = { value: new Date('2027-01-02T00:00:00Z'), format: 'm/d' };
  const list = await readList(await workbook({ Words: [HEADER, ['산', 'núi'], ['반', half]] }));
  expect(list).toMatchObject({ pairs: ['산 = núi', '반 = 1/2'], notices: ['3 date_cell'] });
});
