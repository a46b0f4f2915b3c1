import type { Days, Step } from '@hangil/shared/dashboard/range';
import { useMemo } from 'react';
import { useWording } from '../../providers/wording';

interface DayWording {
  formatDays: (days: Days) => string;
  /** Short enough to stand under a bar. */
  formatTick: (day: string, step: Step) => string;
  formatCompact: (value: number) => string;
  formatShare: (share: number) => string;
}

/** The server has cut the days already, so the browser's time zone must not move them. */
export function useDayWording(): DayWording {
  const { locale } = useWording();
  return useMemo(() => {
    const format = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
    const whole = format({ day: 'numeric', month: 'short', year: 'numeric' });
    const ofDay = format({ day: 'numeric', month: 'numeric' });
    const ofMonth = format({ month: 'numeric', year: 'numeric' });
    return {
      formatDays: ({ from, to }) => whole.formatRange(new Date(from), new Date(to)),
      formatTick: (day, step) => (step === 'month' ? ofMonth : ofDay).format(new Date(day)),
      formatCompact: (value) =>
        value.toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3 }),
      formatShare: (share) =>
        share.toLocaleString(locale, { style: 'percent', maximumFractionDigits: 1 }),
    };
  }, [locale]);
}
