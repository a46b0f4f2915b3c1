import { parse } from 'node:path/win32';
import { MAX_MINUTES } from '@hangil/shared/exams/constants';
import type { Language } from '@hangil/shared/language/languages';
import { fill } from '@hangil/shared/messages/fill';
import { cutText } from '../../../platform/cut-text';
import { withoutPictures } from './pictures';
import { examWording } from './remarks';
import type { Accepted } from './review';
import { visible } from './styled';

const TITLE =
  /đề (thi|kiểm tra|ôn|luyện|số)|kiểm tra|bài (thi|tập)|시험|모의고사|평가|퀴즈|topik|\b(test|exam|quiz)\b/i;
const TIME =
  /(?:thời gian|thoi gian|time|duration|시간)[^\d\n]{0,25}(?:(\d{1,2}) ?(?:giờ|tiếng|hours?|시간) ?)?(?:(\d{1,3}) ?(?:phút|phut|min|분|['’]))?/gi;
const MINUTES_EACH = { choice: 1.5, short: 2, essay: 20 };

export const cut = (text: string, length: number): string =>
  cutText(withoutPictures(text).replaceAll('\n', ' '), length).trim();

function statedMinutes(preamble: string[]): number | undefined {
  return [...preamble.join('\n').matchAll(TIME)]
    .map(([, hours = 0, minutes = 0]) => Number(hours) * 60 + Number(minutes))
    .find((minutes) => minutes > 0);
}

/** What an exam needs besides its questions: from the top of the paper, or else a fair default. */
export function detailsOf(
  { preamble, questions }: { preamble: string[]; questions: Accepted[] },
  fileName: string,
  locale: Language,
): { name: string; description: string; duration: number } {
  const { defaults } = examWording[locale];
  const names = [preamble.find((line) => TITLE.test(line)) ?? '', visible(parse(fileName).name)];
  const needed = questions.reduce((sum, { kind }) => sum + MINUTES_EACH[kind], 0);
  return {
    name:
      names.map((name) => cut(name.replace(/^#+/, ''), 100)).find(({ length }) => length >= 3) ??
      defaults.name,
    description: fill(defaults.description, { count: questions.length }),
    duration: Math.min(
      MAX_MINUTES,
      statedMinutes(preamble) ?? Math.max(5, Math.ceil(needed / 5) * 5),
    ),
  };
}
