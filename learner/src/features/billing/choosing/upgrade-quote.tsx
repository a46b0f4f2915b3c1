import { SWAP_EVERY_DAYS } from '@hangil/shared/billing/constants';
import { hasErrorCode, RequestError } from '@hangil/shared/http/request-error';
import type { Language } from '@hangil/shared/language/languages';
import { Button, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../../components/callout';
import { Pending } from '../../../components/states';
import { api } from '../../../lib/api';
import { PLANS_PATH, withWish } from '../../../lib/plans-path';
import { Lines } from '../lines';
import { BILLING_KEY } from '../queries';
import { useBillingWording } from '../use-billing-wording';
import { useWish } from '../way-back';
import { FreeChange } from './free-change';
import type { Purchase } from './payment-form';
import { PaymentStep } from './payment-step';

interface Props {
  languages: Language[];
  onTrial: boolean;
}

/** The server's price for these languages and how it came about, or its reason for refusing them. */
export function UpgradeQuote({ languages, onTrial }: Props): ReactNode {
  const { t, app, common, formatMoney, listLanguages } = useBillingWording();
  const { next } = useWish();
  const {
    data: quote,
    error,
    refetch,
    isPlaceholderData,
  } = useQuery({
    queryKey: [BILLING_KEY, 'quote', languages],
    queryFn: () => api('POST /subscription/quote', { body: { languages } }),
    enabled: languages.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { quiet: true },
  });
  if (languages.length === 0)
    return <Callout tone="warning">{common.validation.languageRequired}</Callout>;
  if (error instanceof RequestError && error.status >= 400 && error.status < 500)
    return (
      <>
        <Callout tone={hasErrorCode(error, 'same_languages') ? 'info' : 'warning'}>
          {error.message}
        </Callout>
        {(hasErrorCode(error, 'paid_plan_needed') || hasErrorCode(error, 'no_subscription')) && (
          <Button variant="contained" component={Link} to={withWish(PLANS_PATH, languages, next)}>
            {app('plan.see')}
          </Button>
        )}
      </>
    );
  if (!quote) return <Pending title={t('upgrade.failed')} error={error} retry={refetch} />;

  const { amount, left, swaps } = quote;
  const purchase: Purchase = {
    amount,
    place: (paying) => api('POST /subscription/upgrade', { body: { ...paying, languages } }),
  };
  const givenUp = quote.current.filter((one) => !languages.includes(one));
  return (
    <>
      <div aria-live="polite" aria-busy={isPlaceholderData}>
        <Lines
          lines={[
            [
              t('upgrade.left'),
              left
                ? `${app('plan.days', { count: left.days })} ${t('upgrade.hours', { count: left.hours })}`
                : app('plan.forever'),
            ],
            [t('upgrade.newValue'), amount > 0 && formatMoney(quote.newValue)],
            [t('upgrade.currentValue'), amount > 0 && `− ${formatMoney(quote.currentValue)}`],
          ]}
          total={[t('total'), amount > 0 ? formatMoney(amount) : app('plan.free')]}
        />
      </div>
      {amount > 0 && (
        <Typography variant="body2" color="textSecondary">
          {t('upgrade.rounding')}
        </Typography>
      )}
      {swaps && givenUp.length > 0 && (
        <Callout tone="warning">
          {t('upgrade.givesUp', { languages: listLanguages(givenUp) })}{' '}
          {!onTrial && t('upgrade.thenWait', { days: SWAP_EVERY_DAYS })}
        </Callout>
      )}
      {amount > 0 ? (
        <PaymentStep purchase={isPlaceholderData ? undefined : purchase} />
      ) : (
        <FreeChange languages={languages} ready={!isPlaceholderData} />
      )}
    </>
  );
}
