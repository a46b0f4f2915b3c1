import { expect, test } from 'vitest';
import { composeMail } from './compose';

const htmlWith = (highlight: string) =>
  composeMail({
    to: 'a@example.com',
    language: 'ko',
    school: 'Hangil',
    subject: '영수증',
    opening: '감사합니다',
    closing: '',
    highlight,
  }).html;

test('only a short highlight is set large, and Korean words stay whole on a phone', () => {
  expect(htmlWith('123456')).toContain('font-size:32px');
  for (const long of ['12.990.000 ₫', '25 tháng 12, 2027'])
    expect(htmlWith(long)).toContain('font-size:22px');
  expect(htmlWith('7')).toMatch(/width=device-width.*word-break:keep-all/s);
});
