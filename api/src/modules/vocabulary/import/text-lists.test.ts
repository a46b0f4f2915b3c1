import { describe, expect, it } from 'vitest';
import { readList } from './testing/lists';

describe('the same three words', () => {
  it.each(
    Object.entries({
      CSV: 'word,meaning\n바다,biển\n하늘,"trời, bầu trời"\n산,núi\n',
      'CSV with spaces': 'word, meaning\n바다, biển\n하늘, "trời, bầu trời"\n산, núi',
      'CSV with an unquoted comma': '바다,biển\n하늘,trời, bầu trời\n산,núi',
      'CSV with each line quoted whole':
        '"word,meaning"\n"바다,biển"\n"하늘,""trời, bầu trời"""\n"산,núi"',
      "Excel's semicolons": 'sep=;\nTừ;Nghĩa\n바다;biển\n하늘;trời, bầu trời\n산;núi\n;\n;',
      'semicolons and entities': '바다;bi&#7875;n\n하늘;trời,&nbsp;bầu trời\n산;núi',
      'a paste with the meaning first': 'biển\t바다\n\ntrời, bầu trời\t하늘\nnúi\t산',
      'tabs lined up by eye': '바다\t\tbiển\n하늘\ttrời, bầu trời\n산\t\t\tnúi',
      Anki: '#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nq#1\t<b>바다</b>\tbiển<br>\tn5\nq#2\t하늘\t<div>trời, bầu trời</div>\t\nq#3\t산[sound:s.mp3]\tnúi\tn5',
      'Quizlet on one line': '바다,biển;하늘,trời, bầu trời;산,núi;',
      'Quizlet with separators of its own': '바다 - biển##하늘 - trời, bầu trời##산 - núi',
      'Quizlet with a definition of two lines': '바다\tbiển\n하늘\ttrời,\nbầu trời\n산\tnúi',
      'cards with a line for each side': '바다\nbiển\n하늘\ntrời, bầu trời\n산\nnúi',
      'saved translations':
        'Korean,Vietnamese,바다,biển\nKorean,Vietnamese,하늘,"trời, bầu trời"\nKorean,Vietnamese,산,núi',
      'a numbered list': 'Từ mới tuần này\n\n1. 바다 : biển\n2) 하늘: trời, bầu trời\n3. 산 :núi',
      'a list under a title in two languages':
        '자연 어휘 - Thiên nhiên\n1. 바다 - biển\n2. 하늘 - trời, bầu trời\n3. 산 - núi',
      'a list under class details':
        'Lớp: 초급 1\nNgày: 12/03\n\n바다: biển\n하늘: trời, bầu trời\n산: núi',
      'a list with examples between':
        '1. 바다: biển\nVD: 바다에 가요.\n2. 하늘: trời, bầu trời\n3. 산: núi',
      'bare numbers': '1 바다 biển\n2 하늘 trời, bầu trời\n3 산 núi',
      letters: 'a) 바다 - biển\nb) 하늘 – trời, bầu trời\nC. 산 - núi',
      emoji: '👉 바다: biển\n✅ 하늘: trời, bầu trời\n3️⃣ 산: núi',
      'mixed marks': '• 바다 → biển\n- 하늘 = trời, bầu trời\n산，núi',
      brackets: '바다 (biển)\n하늘 (trời, bầu trời)\n산 (núi)',
      'a Markdown list': '- **바다**: biển\n- **하늘:** trời, bầu trời\n- **산** _núi_',
      'a Markdown table':
        '```\n| Từ | Nghĩa |\n|--|:-:|\n| **바다** | biển |\n| 하늘 | trời, bầu trời |\n| 산 | núi |\n```',
    }),
  )('from %s', async (_name, text) => {
    const { entries, problems, language } = await readList(text);
    expect(entries.map(({ word, meanings }) => [word, meanings])).toEqual([
      ['바다', { vi: 'biển' }],
      ['하늘', { vi: 'trời, bầu trời' }],
      ['산', { vi: 'núi' }],
    ]);
    expect({ problems, language }).toEqual({ problems: [], language: 'ko' });
  });
});

describe('what only looks like layout', () => {
  it.each([
    ['-(으)ㄹ까요 - nhé\n이메일 - e-mail', ['-(으)ㄹ까요 = nhé', '이메일 = e-mail']],
    ['1 시 - một giờ\n2 시 - hai giờ', ['1 시 = một giờ', '2 시 = hai giờ']],
    ['세 시: 3:00\n산:núi', ['세 시 = 3:00', '산 = núi']],
    [
      '네, 맞아요 - Vâng, đúng\n아니요, 됐어요 - Không, thôi',
      ['네, 맞아요 = Vâng, đúng', '아니요, 됐어요 = Không, thôi'],
    ],
    [
      '단어,từ vựng\n뜻,nghĩa\n합계,tổng cộng\n1과,bài 1',
      ['단어 = từ vựng', '뜻 = nghĩa', '합계 = tổng cộng', '1과 = bài 1'],
    ],
    ['단어1,nghĩa 1\n단어2,nghĩa 2', ['단어1 = nghĩa 1', '단어2 = nghĩa 2']],
    ['강 - sông\n숲 - rừng\n1. 산 - núi', ['강 = sông', '숲 = rừng', '산 = núi']],
    ['| 또는 | a \\| b |\n| 산 | núi |', ['또는 = a | b', '산 = núi']],
    ['하나\t1\n둘\t2', ['하나 = 1', '둘 = 2']],
  ])('stays in %j', async (text, pairs) => {
    expect((await readList(text)).pairs).toEqual(pairs);
  });
});

it('does not take a short, wide table for cards on one line', async () => {
  const text =
    '산,núi; đồi; gò,산; 언덕; 봉,mountain; hill\n강,sông; suối; rạch,강; 내; 천,river; creek';
  expect((await readList(text)).entries.map(({ word }) => word)).toEqual(['산', '강']);
});

it("obeys Anki's directives inside a code fence", async () => {
  const { roles } = await readList('```\n#tags column:3\n산\tnúi\tbai1\n강\tsông\tbai1\n```');
  expect(roles).toEqual(['word', 'meaning.vi', 'ignore']);
});

it('reads a line that is padded with a great many spaces', async () => {
  expect((await readList(`산${' '.repeat(1_000_000)}núi`)).pairs).toEqual(['산 = núi']);
});

it.each([
  ['nothing', ''],
  ['a header alone', 'word,meaning\n'],
  ['words alone', '바다\n하늘\n산'],
  [
    'a letter',
    'Dear all, the list is below.\nThanks for your help last week.\nSee you on Monday\nLan',
  ],
])('finds no words in %s', async (_name, text) => {
  await expect(readList(text)).rejects.toMatchObject({ code: 'no_words_found' });
});
