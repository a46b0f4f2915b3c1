import type { PaymentMethod } from '@hangil/shared/billing/constants';
import type { Figures } from '@hangil/shared/dashboard/contract';
import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Panel } from '../../components/panel';
import { resourcePath } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { Chart } from './chart';
import { useDayWording } from './day-wording';
import { Headline, Total } from './headline';
import type { Hue } from './series';

const METHOD_HUES: Record<PaymentMethod, Hue> = {
  bank: 'teal',
  card: 'blue',
  momo: 'pink',
  stripe: 'violet',
  admin_manual: 'amber',
  user_register: 'grey',
};

export function RevenuePanel({ revenue, parts, step }: Figures): ReactNode {
  const { t, common, formatMoney } = useWording();
  const title = t('dashboard.revenue.title');
  return (
    <Panel title={title}>
      <Total figure={revenue} format={formatMoney}>
        {revenue.returned > 0 && (
          <span>{t('dashboard.revenue.returned', { amount: formatMoney(revenue.returned) })}</span>
        )}
        {revenue.inReview > 0 && (
          <Link component={RouterLink} to={resourcePath('payments', { status: 'review' })}>
            {t('dashboard.revenue.inReview', { amount: formatMoney(revenue.inReview) })}
          </Link>
        )}
      </Total>
      <Chart
        {...{ title, parts, step }}
        withLegend
        empty={t('dashboard.revenue.empty')}
        meaning={t('dashboard.revenue.meaning')}
        format={formatMoney}
        series={revenue.methods.map(({ method, series }) => ({
          label: common.paymentMethods[method],
          hue: METHOD_HUES[method],
          values: series,
        }))}
      />
    </Panel>
  );
}

export function PeoplePanel({
  name,
  ...figures
}: Figures & { name: 'signUps' | 'active' }): ReactNode {
  const { t, formatNumber } = useWording();
  const { parts, step, [name]: figure } = figures;
  const title = t(`dashboard.${name}.title`);
  return (
    <Panel title={title}>
      <Total figure={figure} format={formatNumber} />
      <Chart
        {...{ title, parts, step }}
        empty={t(`dashboard.${name}.empty`)}
        meaning={t(`dashboard.${name}.meaning`)}
        format={formatNumber}
        series={[{ label: title, hue: name === 'active' ? 'teal' : 'blue', values: figure.series }]}
      />
    </Panel>
  );
}

const OUTCOMES = [
  ['paid', 'teal'],
  ['undecided', 'amber'],
  ['lapsed', 'grey'],
] as const;

export function TrialsPanel({ trials, parts, step }: Figures): ReactNode {
  const { t, formatNumber } = useWording();
  const { formatShare } = useDayWording();
  const { started, paid, undecided } = trials;
  const title = t('dashboard.trials.title');
  const rate = (of: 'total' | 'before'): string =>
    started[of] > 0 ? formatShare(paid[of] / started[of]) : '–';
  return (
    <Panel title={title}>
      <Headline value={rate('total')}>
        {started.total > 0 && (
          <span>
            {t('dashboard.trials.share', { paid: formatNumber(paid.total), count: started.total })}
          </span>
        )}
        <span>{t('dashboard.before', { value: rate('before') })}</span>
        {undecided.total > 0 && (
          <span>{t('dashboard.trials.open', { count: undecided.total })}</span>
        )}
      </Headline>
      <Chart
        {...{ title, parts, step }}
        withLegend
        empty={t('dashboard.trials.empty')}
        meaning={t('dashboard.trials.meaning')}
        format={formatNumber}
        series={OUTCOMES.map(([outcome, hue]) => ({
          label: t(`dashboard.trials.${outcome}`),
          hue,
          values: trials[outcome].series,
        }))}
      />
    </Panel>
  );
}
