import { expect, test } from 'vitest';
import { correctedDifferences } from './differences';

function changed(correction: string, written: string) {
  const { given, wanted } = correctedDifferences(correction, written);
  return [given, wanted].map((side) => side.filter((one) => one.differs).map((one) => one.text));
}

test.each([
  ['a particle', '저는 학교에 가요.', '저는 학교를 가요.', [['학교를'], ['학교에']]],
  ['a space', '갈 수 있어요.', '갈수 있어요.', [['갈수'], ['갈', '수']]],
  ['an added word', '저는 자주 가요.', '저는 가요.', [[], ['자주']]],
  [
    'a capital and a stop',
    'I go home.',
    'i go home',
    [
      ['i', 'home'],
      ['I', 'home.'],
    ],
  ],
  ['nothing that can be seen', ' Tôi  đi học. '.normalize('NFD'), 'Tôi đi học.', [[], []]],
])('a correction of %s marks only the words that changed', (_what, correction, written, marks) => {
  expect(changed(correction, written)).toEqual(marks);
});
