import { expect, it } from 'vitest';
import { plainText } from './plain-text';

it.each([
  ['<b>바다</b>[sound:bada.mp3]', '바다'],
  ['<div class="a">biển</div><div>đại&nbsp;dương</div>', 'biển\nđại dương'],
  ['<b>바다', '바다'],
  ['<!-- x --><o:p>n&#250;i</o:p>', 'núi'],
  ['<ruby>山<rt>산</rt></ruby><script>alert(1)</script>', '山'],
  ['<i>a</i> < b', 'a < b'],
  ['**biển**, _trời_, `núi`', 'biển, trời, núi'],
  ['**biển<br>**', 'biển'],
  ['[바다](https://example.com/sea)', '바다'],
  ['{{c1::바다::hint}}[anki:play:q:0]', '바다'],
  ['\u200b바다\u00a0 가 ', '바다 가'],
])('cleans %j', (cell, text) => {
  expect(plainText(cell)).toBe(text);
});

it.each([
  '<A>보다 <B>',
  'a < b > c',
  '___에 가요',
  '2*3*4',
  'snake_case_name',
  'R&D; Q&A',
  'X[native]명',
])('leaves %j alone', (cell) => {
  expect(plainText(cell)).toBe(cell);
});
