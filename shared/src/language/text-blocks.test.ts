import { expect, test } from 'vitest';
import { blocksOf, phrasesOf, splitAtKorean } from './text-blocks';

test('headings, lists and paragraphs need no blank line between them', () => {
  expect(blocksOf('# One\r\n# Two\r\nfirst\nsecond\n- a\n  -  b\nafter\n \n\nlast\n')).toEqual([
    { kind: 'heading', lines: ['One'] },
    { kind: 'heading', lines: ['Two'] },
    { kind: 'paragraph', lines: ['first', 'second'] },
    { kind: 'list', lines: ['a', 'b'] },
    { kind: 'paragraph', lines: ['after'] },
    { kind: 'paragraph', lines: ['last'] },
  ]);
});

test.each(['-아/어서 gives a reason', '#1 rule', '<b>bold</b>'])('%s is plain text', (line) => {
  expect(blocksOf(line)).toEqual([{ kind: 'paragraph', lines: [line] }]);
});

test('Korean phrases and lone letters are told from the text around them', () => {
  expect(splitAtKorean('Nói 잘 가요 với ㄹ.')).toEqual(['Nói ', '잘 가요', ' với ', 'ㄹ', '.']);
});

test('a list of Korean lines with their meanings is read as phrases', () => {
  expect(
    phrasesOf(['란: 3:30에 KTX를 타요. — I take the KTX — at 3:30.', '네. — Vâng: dạ.']),
  ).toEqual([
    { speaker: '란', korean: '3:30에 KTX를 타요.', meaning: 'I take the KTX — at 3:30.' },
    { speaker: undefined, korean: '네.', meaning: 'Vâng: dạ.' },
  ]);
});

test.each(['Add 씨 to a name — never your own', '안녕하세요?', '안녕하세요? —', '1 — one'])(
  'one item such as "%s" keeps a list plain',
  (line) => expect(phrasesOf(['네. — Yes.', line])).toBeUndefined(),
);
