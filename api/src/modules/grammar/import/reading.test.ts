import { describe, expect, it } from 'vitest';
import { inlineRow, rawWorkbook, workbook } from '../../../platform/sheets/testing/workbooks';
import { readGrammarList } from './grammar-list';
import { planGroup } from './store/plan-group';

async function read(file: string | Buffer, options = {}) {
  const list = await readGrammarList({ bytes: Buffer.from(file), ...options });
  const plan = await planGroup(list.entries, []);
  const brief = (kind: 'problems' | 'notices') =>
    [...list[kind], ...plan[kind]]
      .sort((a, b) => a.line - b.line)
      .map(({ line, code }) => `${line} ${code}`);
  return {
    language: list.language,
    roles: list.columns.map(({ role }) => role).join(' '),
    points: plan.steps.map(({ written }) => written),
    lessons: plan.steps.map(({ entry }) => entry.lesson),
    lines: plan.steps.map(({ written: { title, content, examples } }) =>
      [
        title,
        content,
        ...examples.map(({ text, translations }) =>
          [text, ...Object.values(translations)].join('='),
        ),
      ].join('|'),
    ),
    problems: brief('problems'),
    notices: brief('notices'),
  };
}

const [A, B] = ['집에 가고 싶어요.', '물을 마시고 싶어요.'];
const [a, b] = ['Tôi muốn về nhà.', 'Tôi muốn uống nước.'];
const WANT = `-고 싶다|muốn|${A}=${a}|${B}=${b}`;
const HEADER = 'Ngữ pháp,Ý nghĩa,Ví dụ,Dịch\n';

describe('columns', () => {
  it.each([
    'Ngữ pháp,Ý nghĩa,Cách dùng,Ví dụ 1,Dịch,Ví dụ 2,Dịch\n',
    'MẪU CÂU,Nghĩa,Cách sử dụng,Ví dụ 1,Nghĩa,Ví dụ 2,Nghĩa ví dụ 2\n',
    'cau truc,y nghia,cach dung,vd1,dich 1,vd2,dich 2\n',
    'Grammar point,Meaning,Usage,Example 1,Translation 1,Example 2,Translation 2\n',
    '문법,의미,용법,예문1,번역1,예문2,번역2\n',
    'NGỮ PHÁP SƠ CẤP\nLớp:,A1\n\nCấu trúc,Ý nghĩa,Cách dùng,Ví dụ,Tiếng Việt,Ví dụ,Tiếng Việt\n',
    'Ngữ pháp,Ý nghĩa,Cách dùng,Ví dụ 1,,Ví dụ 2,\n,,,Tiếng Hàn,Tiếng Việt,Tiếng Hàn,Tiếng Việt\n',
    '',
  ])('are found under %j', async (header) => {
    for (const separator of ',;\t') {
      const file = `${header}-고 싶다,muốn,Gắn sau động từ,${A},${a},${B},${b}`;
      expect(await read(file.replaceAll(',', separator))).toMatchObject({
        lines: [WANT],
        points: [{ usage: 'Gắn sau động từ' }],
        problems: [],
      });
    }
  });

  it('pairs translations that follow all the examples', async () => {
    const file = `Ngữ pháp,Nghĩa,Ví dụ,Ví dụ,Dịch,Dịch\n-고 싶다,muốn,${A},${B},${a},${b}`;
    expect((await read(file)).lines).toEqual([WANT]);
  });

  it('finds translations that stand before their examples', async () => {
    const file = `Dịch,Ví dụ,Ý nghĩa,Ngữ pháp\n${a},${A},muốn,-고 싶다\n${b},${B},,`;
    expect((await read(file)).lines).toEqual([WANT]);
  });

  it.each([
    'Cấu trúc ngữ pháp,Ý nghĩa và cách dùng,Ví dụ minh họa,Nghĩa tiếng Việt',
    'Ngữ pháp,Cách dùng,Ví dụ,Nghĩa',
    'Ngữ pháp,Ý nghĩa,Mẫu câu,Dịch',
  ])('reads %j by what its columns hold', async (header) => {
    expect((await read(`${header}\n-고 싶다,muốn,${A},${a}\n,,${B},${b}`)).lines).toEqual([WANT]);
  });

  it('tells a pattern from a title, and one language from another', async () => {
    const file = `STT,Ngữ pháp,Cấu trúc,Ý nghĩa,Meaning,Ví dụ,English,Ghi chú\n1,Mong muốn,V + 고 싶다,muốn,want to,${A},I want to go home.,ôn lại`;
    expect(await read(file)).toMatchObject({
      language: 'ko',
      roles: 'ignore title pattern content content.en example exampleTranslation.en ignore',
      points: [{ pattern: 'V + 고 싶다', translations: { content: { en: 'want to' } } }],
      notices: ['1 ignored_column', '1 ignored_column'],
    });
  });

  it('takes the chosen roles, and refuses those without a title', async () => {
    const file = `${A},muốn,-고 싶다`;
    const { lines } = await read(file, { columns: ['example', 'content', 'title'] });
    expect(lines).toEqual([`-고 싶다|muốn|${A}`]);
    await expect(read(file, { columns: ['example', 'content'] })).rejects.toMatchObject({
      code: 'grammar_columns_incomplete',
    });
  });

  it('reads the grammar of another language', async () => {
    const file = 'Ngữ pháp,Nghĩa,Ví dụ\nused to,đã từng,I [used to] swim. - Tôi từng bơi.';
    expect(await read(file)).toMatchObject({
      language: 'en',
      lines: ['used to|đã từng|I [used to] swim.=Tôi từng bơi.'],
    });
  });

  it.each([
    '산,núi\n강,sông',
    'Xin chào cả lớp.\nHôm nay nghỉ học, mai học bù.',
    'title,content,example',
  ])('finds no grammar in %j', (file) =>
    expect(read(file)).rejects.toMatchObject({ code: 'no_grammar_found' }),
  );
});

describe('examples', () => {
  it.each([
    `1. ${A} - ${a}\n2. ${B} – ${b}`,
    `• ${A} (${a})\n• ${B}(${b})`,
    `- ${A}\n${a}\n- ${B}\n(${b})`,
    `VD1: ${A}\n→ ${a}\nVD2: ${B} => ${b}`,
    `① ${A} ${a} ② ${B} ${b}`,
    `${A} [${a}]\n${B}: ${b}`,
    `${a} - ${A}\n${b} - ${B}`,
    `${a}\n${A}\n${b}\n${B}`,
  ])('are read from the cell %j', async (cell) => {
    expect(await read(`title,content,example\n-고 싶다,muốn,"${cell}"`)).toMatchObject({
      lines: [WANT],
      notices: [],
    });
  });

  it.each([
    `-고 싶다,muốn,"1. ${A}\n2. ${B}","1. ${a}\n2. ${b}"`,
    `-고 싶다,muốn,${A},${a}\n,,${B},${b}`,
    `-고 싶다,muốn,${A},${a}\n-고 싶다,muốn,${B},${b}`,
    `-고 싶다,muốn,,\n,,${A},\n,,${a},\n,,${B},\n,,,${b}`,
  ])('are gathered from %j', async (rows) => {
    expect(await read(HEADER + rows)).toMatchObject({ lines: [WANT], problems: [], notices: [] });
  });

  it('keep a dialogue, a foreign name and a comma whole', async () => {
    const file = `${HEADER}이다,là,"가: 네, 누구예요?\n나: 저는 Minh이에요.\n이건 TV(티브이)예요.","A: Ai đấy?\nB: Tôi là Minh.\nĐây là ti vi."`;
    expect((await read(file)).lines).toEqual([
      '이다|là|가: 네, 누구예요? 나: 저는 Minh이에요.=A: Ai đấy? B: Tôi là Minh.|이건 TV(티브이)예요.=Đây là ti vi.',
    ]);
  });

  it('are told from the remarks between them', async () => {
    const name = 'Alexander Hamilton이에요.';
    const file = `${HEADER}이다,là,"xem trang 5\n${A}\nCó patchim:\n${name}"`;
    expect(await read(file)).toMatchObject({
      lines: [`이다|là|${A}|${name}`],
      notices: ['2 not_an_example', '2 not_an_example'],
    });
  });

  it('share a line with another, or with two translations', async () => {
    const { points } = await read(`${HEADER}-고 싶다,muốn,${A} / ${B} - ${b} - I want water.`);
    expect(points[0].examples).toMatchObject([
      { text: A },
      { text: B, translations: { vi: b, en: 'I want water.' } },
    ]);
  });

  it('have blanks and accepted answers', async () => {
    const { points, notices } = await read(
      'Ngữ pháp,Nghĩa,Ví dụ,Đáp án khác\n에게,cho,친구[에게|한테] 줘요.,더러; 보고\n,,[형]에게 [줘요].,',
    );
    expect(points[0].examples).toEqual([
      { text: '친구[에게] 줘요.', translations: {}, accepted: ['한테', '더러', '보고'] },
      { text: '형에게 줘요.', translations: {}, accepted: [] },
    ]);
    expect(notices).toEqual(['3 bad_blank']);
  });

  it('get no translation that may be another’s', async () => {
    expect(await read(`${HEADER}-고 싶다,muốn,"${A}\n${B}",${b}`)).toMatchObject({
      lines: [`-고 싶다|muốn|${A}|${B}`],
      notices: ['2 unpaired'],
    });
  });
});

describe('rows', () => {
  it.each(["'-고 싶다", '=-고 싶다', '’-고 싶다', '"=""-고 싶다"""', '3. -고 싶다'])(
    'mend the title %s',
    async (title) => {
      expect((await read(`${HEADER}${title},muốn,${A},`)).points[0].title).toBe('-고 싶다');
    },
  );

  it('are each accounted for', async () => {
    const rows = [
      `#NAME?,muốn,${A},`,
      `,,${B},`,
      `-지만,,${A},`,
      '-고,và,,',
      `,nếu,${B},`,
      `-(으)로,bằng,${A},`,
      `-(으)로,về phía,${B},`,
      `(으)로,bằng,${A},`,
      `-네요,${'dài '.repeat(1001)},${A},`,
      'Chúc các em học tốt,,,',
    ];
    expect(await read(HEADER + rows.join('\n'))).toMatchObject({
      lines: [`-(으)로|bằng|${A}`, `-(으)로|về phía|${B}`],
      problems: [
        '2 title_lost',
        '3 part_of_refused',
        '4 missing_content',
        '5 missing_example',
        '6 missing_title',
        '9 duplicate',
        '10 too_long',
      ],
      notices: ['11 not_a_point'],
    });
  });

  it('take their lesson from a heading or the cell above', async () => {
    const headings = `Bài 1\n${HEADER}-고,và,${A}\nBài 2: Nhà\n-지만,nhưng,${B}`;
    expect((await read(headings)).lessons).toEqual(['Bài 1', 'Bài 2: Nhà']);
    expect((await read(`Bài,${HEADER}3,-고,và,${A}\n,-지만,nhưng,${B}`)).lessons).toEqual([
      '3',
      '3',
    ]);
  });
});

describe('formats', () => {
  it('reads merged cells and every sheet of grammar', async () => {
    const header = ['문법', '의미', '예문', '번역'];
    const file = await workbook({
      'Hướng dẫn': [['Điền mỗi dòng một ví dụ']],
      '1과': [
        header,
        [{ value: '-고 싶다', rowSpan: 2 }, { value: 'muốn', rowSpan: 2 }, A, a],
        [null, null, B, b],
      ],
      '2과': [header, ['-고', 'và', A]],
    });
    expect(await read(file)).toMatchObject({
      lines: [WANT, `-고|và|${A}`],
      lessons: ['1과', '2과'],
      notices: ['1 skipped_table'],
    });
  });

  it('recovers a title that a workbook holds as a failed formula', async () => {
    const formula = '<row><c t="e"><f>-지만</f><v>#NAME?</v></c>';
    const rows =
      inlineRow('문법', '의미', '예문') + inlineRow('nhưng', A).replace('<row>', formula);
    expect((await read(rawWorkbook([{ name: '문법', rows }]))).lines).toEqual([`-지만|nhưng|${A}`]);
  });

  it.each([
    Buffer.from(
      `\ufeff${HEADER}-고 싶다,muốn,${A},${a}\r\n,,${B},${b}`.normalize('NFD'),
      'utf16le',
    ),
    `| Ngữ pháp | Nghĩa | Ví dụ |\n|---|---|---|\n| **-고 싶다** | muốn | ${A} (${a})<br>${B} (${b}) |`,
  ])('reads other text tables (%#)', async (file) => {
    expect((await read(file)).lines).toEqual([WANT]);
  });

  it('reads notes with the explanation beside the title', async () => {
    const notes = `1. -고 싶다: muốn\nVD: ${A} (${a})\n${B}\nVD: ${b}\n2. -고 - và\nVD: ${A}`;
    expect((await read(notes)).lines).toEqual([WANT, `-고|và|${A}`]);
  });

  it.each(['1. ', 'Ngữ pháp: ', 'Cấu trúc: ', '## '])(
    'reads notes whose titles follow %j',
    async (lead) => {
      const notes = `Bài 4\n${lead}-고 싶다\nÝ nghĩa: muốn\nVí dụ:\n- ${A}\n${a}\n- ${B} (${b})\n\n${lead}-고\n- Nghĩa: và, rồi\n- VD: ${A}`;
      expect(await read(notes)).toMatchObject({
        lines: [WANT, `-고|và, rồi|${A}`],
        lessons: ['Bài 4', 'Bài 4'],
        problems: [],
      });
    },
  );
});
