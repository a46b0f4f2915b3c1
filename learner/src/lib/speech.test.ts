import { expect, test, vi } from 'vitest';
import { sentencesOf, speak } from './speech';

test('notes are not read out, and long text is said sentence by sentence', () => {
  expect(sentencesOf('일월 (1월)')).toEqual(['일월']);
  expect(sentencesOf('휴대폰 / 핸드폰')).toEqual(['휴대폰, 핸드폰']);
  expect(sentencesOf('안녕하세요? 저는 린이에요.')).toEqual(['안녕하세요?', '저는 린이에요.']);
});

test('a recording comes first, and eSpeak never teaches', async () => {
  const say = vi.fn();
  vi.stubGlobal('speechSynthesis', {
    cancel: vi.fn(),
    speak: say,
    getVoices: () => [{ lang: 'ko', name: 'Korean espeak-ng', voiceURI: '' }],
  });
  const play = vi.spyOn(HTMLMediaElement.prototype, 'play').mockResolvedValue();
  vi.spyOn(HTMLMediaElement.prototype, 'pause').mockReturnValue();
  expect(await speak({ text: '물', language: 'ko', audioUrl: '/api/media/1' })).toBe(true);
  expect(play).toHaveBeenCalledOnce();
  expect(await speak({ text: '물', language: 'ko' })).toBe(false);
  expect(say).not.toHaveBeenCalled();
});
