import type { ReactNode } from 'react';
import { useWording } from '../lib/i18n/use-wording';
import { timeAgo } from '../lib/time-ago';

export function TimeAgo({ instant }: { instant: string }): ReactNode {
  const { t, locale } = useWording();
  return (
    <time dateTime={instant} title={new Date(instant).toLocaleString(locale)}>
      {timeAgo(instant, locale) ?? t('post.justNow')}
    </time>
  );
}
