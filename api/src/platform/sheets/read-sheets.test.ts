import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { readSheets } from './read-sheets';
import { inlineRow, rawWorkbook, workbook, zip } from './testing/workbooks';

const read = (file: string | Buffer, sheet?: string) =>
  readSheets(Buffer.from(file), { maxRows: 100, sheet });
const cellsOf = async (file: string | Buffer) =>
  (await read(file))[0].rows.map(({ cells }) => cells);

describe('encodings', () => {
  const text = '바다\tbiển\r\n하늘\tbầu trời\r\n';

  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['decomposed letters', Buffer.from(text.normalize('NFD'))],
    ['carriage returns alone', Buffer.from(text.replaceAll('\n', ''))],
    ...['utf-16le', 'utf-16be', 'utf-32le'].map((name) => [
      name,
      iconv.encode(text, name, { addBOM: true }),
    ]),
    ...['utf-16le', 'utf-16be'].map((name) => [`unmarked ${name}`, iconv.encode(text, name)]),
  ])('reads %s', async (_name, bytes) => {
    expect(await cellsOf(bytes)).toEqual([
      ['바다', 'biển'],
      ['하늘', 'bầu trời'],
    ]);
  });

  it.each([
    ['cp949', '뷁,ugh\n똠방각하,busybody'],
    ['windows-1258', 'road,đươ\u0300ng\nrain,mưa'],
    ['windows-1252', 'coffee house,café\ninnocent,naïve'],
  ])('reads %s and says that it guessed', async (encoding, source) => {
    const [{ rows, legacyEncoding }] = await read(iconv.encode(source, encoding));
    expect(rows.map(({ cells }) => cells.join(',')).join('\n')).toBe(source.normalize('NFC'));
    expect(legacyEncoding).toBe(encoding);
  });

  it.each([
    ['saved as Western text', iconv.encode(text, 'windows-1252')],
    ['saved as Korean text', iconv.encode(text, 'cp949')],
    ['misread and saved again', iconv.decode(Buffer.from(text), 'latin1')],
  ])('refuses letters that were lost when %s', async (_name, file) => {
    await expect(read(file)).rejects.toMatchObject({ code: 'characters_lost' });
  });
});

describe('quotes', () => {
  it('counts the lines inside a cell', async () => {
    const [{ rows }] = await read('바다,"biển\nđại dương"\n\n산,"núi ""cao"""');
    expect(rows).toEqual([
      { line: 1, cells: ['바다', 'biển\nđại dương'] },
      { line: 4, cells: ['산', 'núi "cao"'] },
    ]);
  });

  it('keeps a line break in the middle of three columns', async () => {
    expect(await cellsOf('nature\t"sea\nocean"\t바다\nnature\tsky\t하늘')).toEqual([
      ['nature', 'sea\nocean', '바다'],
      ['nature', 'sky', '하늘'],
    ]);
  });

  it('trusts a row whose cells are all quoted', async () => {
    expect(await cellsOf('"a","b\n,","c\nd"')).toEqual([['a', 'b\n,', 'c\nd']]);
  });

  it.each(['núi', '5"'])('lets no stray quote swallow the rows up to %s', async (last) => {
    const [{ rows }] = await read(`바다,"biển\n하늘,trời\n산,${last}`);
    expect(rows.map(({ cells }) => cells[1])).toEqual(['"biển', 'trời', last]);
    expect(rows[0].oddity).toBe('stray_quote');
  });
});

describe('workbooks', () => {
  it('repeats a merged cell down, and marks one that reaches sideways', async () => {
    const [{ rows }] = await read(
      await workbook({
        Words: [
          [{ value: 'Title', columnSpan: 2 }, null],
          [{ value: '눈', rowSpan: 2 }, 'mắt'],
          [null, 'tuyết'],
        ],
      }),
    );
    expect(rows).toEqual([
      { line: 1, cells: ['Title'], spanning: [0] },
      { line: 2, cells: ['눈', 'mắt'] },
      { line: 3, cells: ['눈', 'tuyết'], repeated: [0] },
    ]);
  });

  it('shows numbers as the sheet means them', async () => {
    const cells = [
      0.1 + 0.2,
      { value: 0.5, format: '0%' },
      { value: 7, format: '000' },
      { value: 10_000, format: '#,##0' },
      { value: new Date('2027-10-09T00:00:00Z'), format: 'mm/dd/yyyy' },
    ];
    const [{ rows }] = await read(await workbook({ Words: [cells] }));
    expect(rows).toEqual([
      { line: 1, cells: ['0.3', '50%', '007', '10000', '2027-10-09'], dates: [4] },
    ]);
  });

  it('reads rich text, results of formulas and their failures', async () => {
    const rows = `<row>
      <c t="inlineStr"><is><r><t>바</t></r><r><t>다</t></r><rPh><t>bada</t></rPh></is></c>
      <c t="str"><f>B9</f><v>biển</v></c>
      <c t="e"><f>VLOOKUP(A1)</f><v>#N/A</v></c>
      <c t="e"><f>-아요</f><v>#NAME?</v></c></row>`;
    expect(await cellsOf(rawWorkbook([{ name: 'Words', rows }]))).toEqual([
      ['바다', 'biển', '#N/A', '-아요'],
    ]);
  });

  it('reads a hidden sheet only when asked to', async () => {
    const file = rawWorkbook([{ name: 'Old', state: 'hidden', rows: inlineRow('산', 'núi') }]);
    expect(await read(file)).toEqual([{ name: 'Old', rows: [], unread: 'hidden' }]);
    expect((await read(file, 'Old'))[0].rows).toEqual([{ line: 1, cells: ['산', 'núi'] }]);
    await expect(read(file, 'New')).rejects.toMatchObject({ code: 'sheet_not_found' });
  });

  it('stops unpacking an archive that lies about its size', async () => {
    const file = rawWorkbook([{ name: 'Words', rows: ' '.repeat(100_000) }]);
    // The central directory gives the unpacked size 22 bytes before the name.
    file.writeUInt32LE(100, file.lastIndexOf('xl/0.xml') - 22);
    await expect(read(file)).rejects.toMatchObject({ code: 'archive_too_large' });
  });

  it('refuses one that was cut short', async () => {
    const file = await workbook({ Words: [['산', 'núi']] });
    await expect(read(file.subarray(0, -100))).rejects.toMatchObject({ code: 'unreadable_file' });
  });
});

describe('other files', () => {
  const compound = (stream: string) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

  it.each([
    ['PDF', '%PDF-1.7\n1 0 obj'],
    ['JSON', '[{"word": "산"}]'],
    ['HTML', '<!DOCTYPE html><table></table>'],
    ['DOCX', zip({ 'word/document.xml': '<document/>' })],
    ['HWP', compound('FileHeader')],
    ['GIF', Buffer.from('47494638396101000100000000002c00000000010001000002', 'hex')],
  ])('names %s when it refuses it', async (kind, file) => {
    await expect(read(file)).rejects.toMatchObject({
      code: 'unsupported_file',
      details: { values: { kind } },
    });
  });

  it.each([
    ['old_excel_file', compound('Workbook')],
    ['encrypted_file', compound('EncryptedPackage')],
  ])('refuses with %s', async (code, file) => {
    await expect(read(file)).rejects.toMatchObject({ code });
  });

  it('stops reading far beyond the limit on rows', async () => {
    await expect(read('산,núi\n'.repeat(3000))).rejects.toMatchObject({ code: 'too_many_rows' });
  });
});

it('keeps the columns of a file with a space after each comma and a mostly empty last column', async () => {
  const rows = await cellsOf(
    'Từ, Nghĩa, Hán tự, Ghi chú\n학교, trường, 學校,\n학생, học sinh, 學生,\n가족, gia đình, 家族,',
  );
  expect(rows[1].slice(0, 3).map((cell) => cell.trim())).toEqual(['학교', 'trường', '學校']);
});
