import { LANGUAGE_DETAILS } from '@hangil/shared/language/languages';
import { settingsSchema } from '@hangil/shared/settings/schemas';
import type { ReactNode } from 'react';
import { useLanguage } from '../../providers/language';
import { useSite } from '../../providers/site';

const THIS_YEAR = new Date().getFullYear();

export function useSchoolZone(): string {
  const { timezone } = useSite().values;
  return typeof timezone === 'string' ? timezone : settingsSchema.shape.timezone.parse(undefined);
}

/** By the school's clock, wherever its reader is. */
export function SchoolTime({ at }: { at: string }): ReactNode {
  const { locale } = LANGUAGE_DETAILS[useLanguage()];
  const [timeZone, time] = [useSchoolZone(), new Date(at)];
  return (
    <time dateTime={at}>
      {time.toLocaleString(locale, {
        timeZone,
        year: time.getFullYear() === THIS_YEAR ? undefined : 'numeric',
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
      })}
    </time>
  );
}
