import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { workbook, zip } from '../../../platform/sheets/testing/workbooks';
import { paragraph, read, run, table, wordFile } from './testing/files';

const UNDERLINE = '<w:u w:val="single"/>';

it('reads each kind of GIFT question, and reports those it cannot score', async () => {
  const { questions, problems } = await read(
    [
      '// note\n$CATEGORY: top/조사',
      '::one::[html]<p>1 \\= <u>하나</u>\\: \\{맞아요\\}?</p>{=네#좋아요 ~아니요#다시 ####숫자}',
      '학교{~를 =에} 가요.',
      '서울은 도시예요.{TRUE}',
      '물?{=nước =nuoc}',
      '쓰세요.{}',
      '짝{=a -> 1 =b -> 2}',
      '둘{~%50%a ~%50%b ~c}',
      '수{#3:1}',
      '열림{=a ~b',
    ].join('\n\n'),
  );
  expect(questions).toMatchObject([
    {
      text: '1 = <u>하나</u>: {맞아요}?',
      options: ['네', '아니요'],
      correct: 0,
      explanation: '좋아요\n숫자',
      category: '조사',
    },
    { text: '학교_____ 가요.', correct: 1 },
    { options: ['O', 'X'], correct: 0 },
    { kind: 'short', accepted: [['nước', 'nuoc']] },
    { kind: 'essay' },
  ]);
  expect(problems).toEqual([
    '14 unscorable_kind',
    '16 unscorable_kind',
    '18 unscorable_kind',
    '20 broken_braces',
  ]);
});

it.each(['cp949', 'utf-16'])('reads text in %s', async (encoding) => {
  const { questions } = await read(iconv.encode('1. 뭐예요?\r\n① 물 ② 차\r\n정답: ②', encoding));
  expect(questions).toMatchObject([{ text: '뭐예요?', options: ['물', '차'], correct: 1 }]);
});

it('reads a workbook with a title, columns in any order and keys of each kind', async () => {
  const rows = [
    ['Đề 1'],
    ['정답', 'Question', 'Option B', 'Option A', 'Điểm'],
    ['b', '하나', '차', '물', '０,５'],
    [1, '둘', '차', '물'],
    ['차', '셋', '차', '물'],
    [null, '넷', '차', '물'],
  ];
  const result = await read(await workbook({ Quiz: rows, Notes: [['hello']] }));
  expect(result).toMatchObject({
    keys: [1, 0, 1],
    problems: ['6 missing_answer'],
    notices: ['1 skipped_sheet'],
  });
  expect(result.questions[0]).toMatchObject({ options: ['물', '차'], points: 0.5 });
});

it('reads a table with no header, and doubts numbers that may count from 0', async () => {
  expect((await read('1;뭐?;물;차;우유;커피;D\n2;또?;물;차;우유;커피;A')).keys).toEqual([3, 0]);
  expect((await read('question,A,B,answer\n뭐?,물,차,0\n또?,물,차,1')).problems).toEqual([
    '2 counts_from_zero',
    '3 counts_from_zero',
  ]);
});

it.each([UNDERLINE, '<w:highlight w:val="yellow"/>', '<w:color w:val="FF0000"/>', '<w:b/>'])(
  'reads the key that Word marks with %s',
  async (look) => {
    const file = wordFile([
      paragraph(run('Câu 1. ') + run('음료', UNDERLINE) + run('는?')),
      table(['A. 물', run('C. ') + run('우유', look)], ['B. 차', 'D. 커피']),
      paragraph('Câu 2. 또?'),
      paragraph(run('A. 물 ') + run('B', look) + run('. 차')),
      paragraph('Câu 3. 모두?'),
      paragraph(run('A. 물 B. 차', look)),
    ]);
    expect(await read(file)).toMatchObject({
      questions: [
        { text: '<u>음료</u>는?', options: ['물', '차', '우유', '커피'], correct: 2 },
        { correct: 1 },
      ],
      problems: ['6 missing_answer'],
    });
  },
);

it('counts automatic numbers through styles, levels and restarts', async () => {
  const level = (at: number, format: string, text: string) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const list = (id: number, override = '') =>
    `<w:num w:numId="${id}"><w:abstractNumId w:val="0"/>${override}</w:num>`;
  const numbered = (id: number, at: number) =>
    `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`;
  const question = (properties: string) => [
    paragraph(
      `${run('뭐?')}<w:del>${run('지움')}</w:del>${run('숨김', '<w:vanish/>')}`,
      properties,
    ),
    paragraph('물', numbered(1, 1)),
    paragraph('차', numbered(1, 1)),
  ];
  const byStyle = '<w:pStyle w:val="Own"/>';
  const keys = table(
    ['Câu', 'Đáp án', 'Điểm'],
    ['1', 'B', '2'],
    ['2', 'A', '3'],
    ['9', '②', '0,5'],
  );
  const file = wordFile(
    [...question(byStyle), ...question(byStyle), ...question(numbered(2, 0)), keys],
    {
      styles: `<w:styles><w:style w:styleId="Base"><w:pPr>${numbered(1, 0)}</w:pPr></w:style><w:style w:styleId="Own"><w:basedOn w:val="Base"/></w:style></w:styles>`,
      numbering: `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, 'decimal', 'Câu %1:')}${level(1, 'decimalEnclosedCircle', '%2')}</w:abstractNum>${list(1)}${list(2, '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>')}</w:numbering>`,
    },
  );
  expect((await read(file)).questions).toMatchObject([
    { number: 1, text: '뭐?', options: ['물', '차'], correct: 1, points: 2 },
    { number: 2, correct: 0, points: 3 },
    { number: 9, correct: 1, points: 0.5 },
  ]);
});

it('reads a table of questions in a Word file', async () => {
  const file = wordFile([
    table(['STT', 'Câu hỏi', 'A', 'B', 'Đáp án'], ['1', '뭐?', '물', '차', 'B']),
  ]);
  expect((await read(file)).questions).toMatchObject([{ text: '뭐?', correct: 1 }]);
});

it('reports an equation', async () => {
  const file = wordFile([
    paragraph(`${run('1. ')}<m:oMath><m:f/></m:oMath>`),
    paragraph('*A. 1 B. 2'),
  ]);
  expect((await read(file)).problems).toEqual(['1 unshowable']);
});

it('calls a Word file that has lost its index damaged, and not of the wrong kind', async () => {
  await expect(read(zip({ 'word/document.xml': '<w:document/>' }))).rejects.toMatchObject({
    code: 'unreadable_exam_file',
  });
});
