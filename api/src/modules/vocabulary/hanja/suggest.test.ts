import { readingFault } from '@hangil/shared/vocabulary/word-rules';
import { hanvietData } from 'hanviet-pinyin-words';
import { expect, test } from 'vitest';
import { readingsOf, suggestReadings } from './suggest-service';

test.each([
  ['음악', '音樂', 'âm nhạc'],
  ['오락', '娛樂', 'ngu lạc'],
  ['낙원', '\uf914園'.normalize('NFC'), 'lạc viên'],
  ['증오', '憎惡', 'tăng ố'],
  ['항복', '降伏', 'hàng phục'],
  ['도착하다', '到着', 'đáo trước'],
  ['조사', '調査', 'điều tra'],
  ['교실', '敎室', 'giáo thất'],
  ['공부하다', '工夫하다', 'công phu'],
  ['요새', '要塞', 'yếu tái'],
  ['영수증', '領收證', 'lĩnh thu chứng'],
  ['할인', '割引', 'cát dẫn'],
  ['냉장고', '冷藏庫', 'lãnh tàng khố'],
  ['나사', '螺絲', 'loa ti'],
  ['상자', '箱子', 'tương tử'],
  ['양말', '洋襪', 'dương miệt'],
  ['난로', '暖爐', 'noãn lô'],
  ['세탁', '洗濯', 'tẩy trạc'],
  ['감독', '監督', 'giám đốc'],
  ['', '文化', 'văn hoá'],
])('%s %s is first read as %s', (word, hanja, reading) => {
  const { characters } = suggestReadings(word, hanja);
  expect(characters.map(({ readings }) => readings[0]).join(' ')).toBe(reading);
});

test('every suggestion is a reading that can be saved', () => {
  const readings = Object.keys(hanvietData).flatMap((character) => readingsOf(character));
  expect(readings).toContain('thuế');
  expect(readings.filter((reading) => readingFault('字', reading))).toEqual([]);
});

test('the other readings follow, and a character made in Korea has none', () => {
  expect(suggestReadings('악', '樂').characters[0].readings).toEqual(['nhạc', 'lạc']);
  expect(suggestReadings('시', '媤').characters).toEqual([
    { character: '媤', syllable: '시', readings: [] },
  ]);
});
