import { timeText } from '@hangil/shared/language/time-text';
import { dayIn } from '@hangil/shared/study/day';
import type { ReactNode } from 'react';
import { useWording } from '../providers/wording';

const OPENED = new Date();

/** Without its year, if that is this one. `hours24` goes with a schedule, which is worded so. */
export function ShortTime({ at, hours24 }: { at: string; hours24?: true }): ReactNode {
  const { locale, timeZone } = useWording();
  const time = new Date(at);
  const yearOf = (date: Date): string => dayIn(timeZone, date).slice(0, 4);
  return (
    <time dateTime={at}>
      {timeText(at, locale, {
        timeZone,
        year: yearOf(time) === yearOf(OPENED) ? undefined : 'numeric',
        month: 'short',
        day: 'numeric',
        hour: hours24 ? '2-digit' : 'numeric',
        minute: '2-digit',
        hourCycle: hours24 && 'h23',
      })}
    </time>
  );
}
