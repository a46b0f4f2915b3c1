import { expect, test } from 'vitest';
import { blocksOf, splitAtKorean } from './text-blocks';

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
