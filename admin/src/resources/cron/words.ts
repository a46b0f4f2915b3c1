import type { Language } from '@hangil/shared/language/languages';
import cronstrue from 'cronstrue';
import 'cronstrue/locales/ko';
import 'cronstrue/locales/vi';
import type { Wording } from '../../providers/wording';
import { planOf } from './plan';

// A CommonJS module, whose class the production build leaves one level down.
const imported: typeof cronstrue & { default?: typeof cronstrue } = cronstrue;
const library = imported.default ?? imported;

/** The library's own Vietnamese follows the English word for word: "on Monday" is "trên Thứ 2". */
const VIETNAMESE = {
  atSpace: 'Lúc ',
  at: 'Lúc',
  atX0: 'lúc %s',
  everyMinuteBetweenX0AndX1: 'Mỗi phút từ %s đến %s',
  minutesX0ThroughX1PastTheHour: 'từ phút %s đến phút %s của mỗi giờ',
  atX0MinutesPastTheHour: 'vào phút %s của mỗi giờ',
  betweenX0AndX1: 'từ %s đến %s',
  onTheHour: 'vào đầu giờ',
  commaX0ThroughX1: ', từ %s đến %s',
  commaAndX0ThroughX1: ', và từ %s đến %s',
  commaOnThe: ', vào lần ',
  spaceX0OfTheMonth: ' có %s trong tháng',
  commaOnlyOnX0: ', chỉ vào %s',
  commaAndOnX0: ', và vào %s',
  commaBetweenDayX0AndX1OfTheMonth: ', từ ngày %s đến ngày %s trong tháng',
  commaOnDayX0OfTheMonth: ', vào ngày %s trong tháng',
};
for (const [phrase, text] of Object.entries(VIETNAMESE))
  Object.assign(library.locales.vi ?? {}, { [phrase]: () => text });

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

// 1 January 2023 was a Sunday.
export const weekdayName = (weekday: number, language: Language): string =>
  new Date(2023, 0, 1 + weekday).toLocaleDateString(language, { weekday: 'long' });

/** The expression itself where it cannot be put into words. */
export function inWords(expression: string, language: Language, t: Wording['t']): string {
  const plan = planOf(expression);
  if (plan) {
    const { kind, every, minute, hour, weekday } = plan;
    if (kind === 'minutes' && every === 1) return t('cron.words.everyMinute');
    const time = `${twoDigits(hour)}:${twoDigits(minute)}`;
    return t(`cron.words.${kind}`, { every, minute, time, day: weekdayName(weekday, language) });
  }
  try {
    return library.toString(expression, { locale: language, use24HourTimeFormat: true });
  } catch {
    return expression;
  }
}
