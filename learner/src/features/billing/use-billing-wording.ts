import type { Order, ShownPeriod } from '@hangil/shared/billing/schemas';
import type { Language } from '@hangil/shared/language/languages';
import { timeText } from '@hangil/shared/language/time-text';
import type { TFunction } from 'i18next';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording, type Wording } from '../../lib/i18n/use-wording';

interface BillingWording extends Omit<Wording, 't'> {
  t: TFunction<'billing'>;
  app: Wording['t'];

  nameOf: (bought: Order | ShownPeriod) => string;
  listLanguages: (languages: Language[]) => string;
  formatTime: (instant: string) => string;
  formatEnd: (instant: string | null) => string;
}

export function useBillingWording(): BillingWording {
  const t = useNamespace('billing');
  const { t: app, ...wording } = useWording();
  const { common, language, locale, formatDate } = wording;
  return {
    ...wording,
    t,
    app,
    nameOf(bought) {
      if ('kind' in bought && bought.kind === 'upgrade') return t('upgrade.title');
      if (bought.method === 'user_register') return t('account.trial');
      return (bought.translations.name[language] ?? bought.name) || t('account.granted');
    },
    listLanguages: (languages) => languages.map((one) => common.languages[one]).join(', '),
    formatTime: (instant) => timeText(instant, locale, { dateStyle: 'medium', timeStyle: 'short' }),
    formatEnd: (instant) => (instant ? formatDate(instant) : app('plan.forever')),
  };
}
