import { expect, test } from 'vitest';
import { inlineRow, rawWorkbook, workbook } from '../../../platform/sheets/testing/workbooks';
import { readRoster } from './read-roster';

const read = (source: string | Buffer, options = {}) =>
  readRoster({ bytes: Buffer.from(source), ...options });
const people = async (source: string | Buffer, options = {}) =>
  (await read(source, options)).people.map(({ fullName, email, phone }) =>
    [fullName, email, phone].filter(Boolean).join('|'),
  );
const codes = (remarks) => remarks.map(({ line, code }) => `${line} ${code}`);

const NAMED = ['Nguyễn Văn An|an@example.com', 'Lê Thị Bình|binh@example.com'];
const table = (
  header: string,
  row: (family: string, given: string, email: string, at: number) => string,
) =>
  [
    header,
    row('Nguyễn Văn', 'An', 'an@example.com', 1),
    row('Lê Thị', 'Bình', 'binh@example.com', 2),
  ].join('\n');

test.each([
  table('STT,Họ và tên,Ngày sinh,Email', (f, g, e, n) => `${n},${f} ${g},01/02/2005,${e}`),
  table(
    'TT;HỌ VÀ TÊN HỌC VIÊN;E-mail (bắt buộc)',
    (f, g, e, n) => `${n};${f} ${g};${e.toUpperCase()} `,
  ),
  table('Họ\tTên\tThư điện tử', (f, g, e) => `${f}\t${g}\t${e}`),
  table('Tên,Họ và tên đệm,Gmail', (f, g, e) => `${g},${f},mailto:${e}?subject=Hi`),
  table('Ho ten,,Dia chi email', (f, g, e) => `${f},${g},${e}`),
  table('STT,Họ và tên,,Email\n,Họ,Tên,', (f, g, e, n) => `${n},${f},${g},${e}`),
  table('Họ và tên,Tên,Email', (f, g, e) => `${f} ${g},${g},${e}`),
  table('Họ,Tên đệm,Tên,Email', (f, g, e) => `${f.replace(' ', ',')},${g},${e}`),
  table(
    'Email phụ huynh,Tên lớp,Họ tên,Email',
    (f, g, e) => `me@example.com,Sơ cấp,${f} ${g},${e}`,
  ),
  table('번호,이름,이메일 주소', (f, g, e, n) => `${n},${f} ${g},${e}`),
  table('Student Name,Contact', (f, g, e) => `${f} ${g},${e}`),
  table('| Name | Email |\n|---|---|', (f, g, e) => `| ${f} ${g} | [write](mailto:${e}) |`),
  table('Name,Email', (f, g, e) => `${f} ${g},"=HYPERLINK(""mailto:${e}"",""${e}"")"`),
  table('', (f, g, e, n) => `${n}\tHV0${n}\t${f}\t${g}\tNam\t${e}`),
  table('', (f, g, e) => `${e},${f} ${g}`),
  table('Danh sách email lớp 10A', (f, g, e, n) => `${n}. ${f} ${g} - ${e}.`),
  table('', (f, g, e) => `${f} ${g} <${e}>,`),
  table('', (f, g, e) => `${f} ${g} ${e}`),
  table('', (f, g, e) => `${f} ${g} (${e})`),
  '"Nguyễn Văn An" <an@example.com>, Lê Thị Bình <binh@example.com>',
  'Nguyễn Văn An <an@example.com>; Lê Thị Bình <binh@example.com>;',
])('reads %j', async (text) => {
  expect(await people(text)).toEqual(NAMED);
  expect((await read(text)).problems).toEqual([]);
});

test.each([
  [
    'a@example.com, b@example.com c@example.com',
    ['a@example.com', 'b@example.com', 'c@example.com'],
  ],
  ['1,a@example.com\n2,b@example.com', ['a@example.com', 'b@example.com']],
  ['Email\na@example.com', ['a@example.com']],
  [
    '성,이름,이메일,연락처\n김,민준,kim@example.com,1012345678',
    ['김민준|kim@example.com|01012345678'],
  ],
  ['Last name,First name,Email\nSmith,Jo,jo@example.com', ['Jo Smith|jo@example.com']],
  ['Lê An - an@example.com - 0912 345 678', ['Lê An|an@example.com|0912345678']],
  [
    'Lê An,912345678,an@example.com\nLê Ba,84912345679,ba@example.com',
    ['Lê An|an@example.com|0912345678', 'Lê Ba|ba@example.com|+84912345679'],
  ],
  ['Mã HV,Tên,Email\n912345678,An,an@example.com', ['An|an@example.com']],
])('reads %j', async (text, expected) => expect(await people(text)).toEqual(expected));

test("a school's workbook gives its people, and names each line that it cannot use", async () => {
  const roster = await read(
    await workbook({
      'Lớp A': [
        ['TRUNG TÂM HÀN NGỮ', 'Email: office@example.com'],
        ['DANH SÁCH HỌC VIÊN'],
        ['STT', 'Họ và tên', 'Điện thoại', 'Email'],
        [1, 'Nguyễn Văn An', 912345678, 'an@example.com'],
        [2, 'Trần Cúc', '9.12E+08', 'cuc@gmail.con'],
        [3, 'Phạm Dũng', 912345670],
        [4, 'Võ Em', '', 'vo em@example.com'],
        [5, 'Nguyễn Văn Ba', '', 'AN@example.com'],
        [6, 'Hồ Giang', '', 'giang@example.com; me@example.com'],
        [7, 'Đỗ Hà', '', 'không có'],
        [8],
        ['', 'Tổng số: 7'],
      ],
      'Lớp B': [
        ['Email', 'Họ tên'],
        ['an@example.com', 'NGUYEN VAN AN'],
        ['binh@example.com', 'Lê Thị Bình'],
      ],
    }),
  );
  expect(roster.people).toEqual([
    {
      sheet: 'Lớp A',
      line: 4,
      email: 'an@example.com',
      fullName: 'Nguyễn Văn An',
      phone: '0912345678',
    },
    { sheet: 'Lớp A', line: 5, email: 'cuc@gmail.con', fullName: 'Trần Cúc' },
    { sheet: 'Lớp B', line: 3, email: 'binh@example.com', fullName: 'Lê Thị Bình' },
  ]);
  expect(codes(roster.problems)).toEqual([
    '6 no_email',
    '7 bad_email',
    '8 shared_email',
    '9 several_emails',
    '10 bad_email',
  ]);
  expect(codes(roster.notices)).toEqual([
    '1 passed_over',
    '2 passed_over',
    '5 bad_phone',
    '5 likely_typo',
    '12 passed_over',
    '2 repeated',
  ]);
});

test('chosen columns take the place of the guess', async () => {
  const text = 'Name,Email,Email phụ huynh\nLê An,an@example.com,me@example.com';
  expect(await people(text, { columns: ['fullName', 'ignore', 'email'] })).toEqual([
    'Lê An|me@example.com',
  ]);
  await expect(read(text, { columns: ['fullName'] })).rejects.toThrow('roster_columns_incomplete');
});

test('a list with no addresses, or too many, is refused', async () => {
  await expect(read('Họ và tên,SĐT\nLê An,0912345678')).rejects.toThrow('no_addresses_found');
  const many = Array.from({ length: 1001 }, (_, at) => `p${at}@example.com`);
  await expect(read(many.join('\n'))).rejects.toThrow('too_many_rows');
});

test("a cell's link gives the address, unless the cell shows another", async () => {
  const rows = inlineRow('Lê An', 'Gửi thư') + inlineRow('Lê Ba', 'ba@example.com');
  const linked = '<hyperlink ref="B1" r:id="a"/><hyperlink ref="B2" r:id="a"/>';
  const bytes = rawWorkbook([{ name: 'A', rows }], {
    'xl/0.xml': `<worksheet><sheetData>${rows}</sheetData><hyperlinks>${linked}</hyperlinks></worksheet>`,
    'xl/_rels/0.xml.rels':
      '<Relationships><Relationship Id="a" Type="hyperlink" Target="mailto:an@example.com"/></Relationships>',
  });
  expect(await people(bytes)).toEqual(['Lê An|an@example.com', 'Lê Ba|ba@example.com']);
});

test.each(['Võ Em,,Học viên', 'Võ Em,chưa có email,chưa có SĐT', 'Võ Em,hỏi lại mail,'])(
  '%j is someone without an address, and no header',
  async (line) => {
    const text = `Họ tên,Email,Ghi chú\n${line}\nLê An,an@example.com,Học viên`;
    expect(await people(text)).toEqual(['Lê An|an@example.com']);
    expect((await read(text)).problems).toMatchObject([{ line: 2 }]);
  },
);
