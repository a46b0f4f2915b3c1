import { priceFor } from '@hangil/shared/billing/prices';
import type { SalePackage, Subscription } from '@hangil/shared/billing/schemas';
import type { Language } from '@hangil/shared/language/languages';
import { Box, Link, Paper, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { Link as RouterLink, useSearchParams } from 'react-router';
import { Callout } from '../../../components/callout';
import { api } from '../../../lib/api';
import { groupText } from '../../../lib/group-text';
import { isRunning, needsOtherLanguage, UPGRADE_PATH, withWish } from '../../../lib/plans-path';
import { besidePayment, card, stack } from '../layout';
import { Lines } from '../lines';
import { useBillingWording } from '../use-billing-wording';
import { useWish } from '../way-back';
import { LanguageChoice } from './language-choice';
import { PackageChoice } from './package-choice';
import type { Purchase } from './payment-form';
import { PaymentStep } from './payment-step';
import { Step } from './step';
import { ToPayment } from './to-payment';

interface Props {
  offers: SalePackage[];
  subscription: Subscription | null;
  /** Chosen at first, unless the address names others. */
  usualLanguages: Language[];
}

export function PlanForm({ offers, subscription, usualLanguages }: Props): ReactNode {
  const { t, app, common, language, formatDate, formatMoney, listLanguages } = useBillingWording();
  const wish = useWish();
  const [packageId, setPackageId] = useState(useSearchParams()[0].get('package'));
  const [languages, setLanguages] = useState(
    wish.languages.length > 0 ? wish.languages : usualLanguages,
  );
  const [tried, setTried] = useState(false);
  const packageStep = useRef<HTMLElement>(null);
  const languageStep = useRef<HTMLElement>(null);
  const payment = useRef<HTMLElement>(null);

  const offer = offers.find(({ id, type }) => id === packageId && type !== 'trial');
  const purchase: Purchase | undefined =
    offer && languages.length > 0
      ? {
          amount: priceFor(offer, languages.length),
          place: (paying) =>
            api('POST /orders', { body: { ...paying, packageId: offer.id, languages } }),
        }
      : undefined;
  const onTrial = subscription?.status === 'trial';
  const waitsUntil = isRunning(subscription) && !onTrial ? subscription.endsAt : null;
  const lacking = languages.filter((one) => needsOtherLanguage(subscription, one));

  function showWhatIsMissing(): void {
    setTried(true);
    (offer ? languageStep : packageStep).current?.focus();
  }

  return (
    <Box sx={besidePayment}>
      <Box sx={{ ...stack, gap: 3, '& input': { scrollMarginBottom: 48 } }}>
        <Step
          ref={packageStep}
          title={t('plans.package')}
          problem={tried && !offer ? t('plans.packageRequired') : undefined}
        >
          <PackageChoice
            offers={offers}
            languages={Math.max(languages.length, 1)}
            chosenId={offer?.id}
            onChange={setPackageId}
          />
        </Step>
        <Step
          ref={languageStep}
          title={app('plan.languages')}
          hint={
            offer?.extraLanguagePrice
              ? t('plans.eachFurther', { price: formatMoney(offer.extraLanguagePrice) })
              : t('plans.oneToThree')
          }
          problem={languages.length === 0 ? common.validation.languageRequired : undefined}
        >
          <LanguageChoice chosen={languages} onChange={setLanguages} />
          {waitsUntil && lacking.length > 0 && (
            <Callout tone="info">
              {t('plans.notUntil', {
                languages: listLanguages(lacking),
                date: formatDate(waitsUntil),
              })}{' '}
              <Link
                component={RouterLink}
                to={withWish(UPGRADE_PATH, lacking, wish.next)}
                sx={{ color: 'inherit' }}
              >
                {t('account.changeLanguages')}
              </Link>
            </Callout>
          )}
        </Step>
        {purchase && <ToPayment amount={purchase.amount} payment={payment} />}
      </Box>
      <Paper ref={payment} tabIndex={-1} component="section" aria-label={t('pay.title')} sx={card}>
        <Typography variant="h2">{t('pay.title')}</Typography>
        <div aria-live="polite">
          <Lines
            lines={[
              [t('plans.package'), offer ? groupText(offer, language).name : '—'],
              [app('plan.languages'), listLanguages(languages) || '—'],
              [t('starts'), waitsUntil ? formatDate(waitsUntil) : t('plans.oncePaid')],
            ]}
            total={[t('total'), purchase ? formatMoney(purchase.amount) : '—']}
          />
        </div>
        {onTrial && offer?.type !== 'forever' && (
          <Callout tone="success">{t('plans.keepsTrial')}</Callout>
        )}
        <PaymentStep purchase={purchase} onIncomplete={showWhatIsMissing} />
      </Paper>
    </Box>
  );
}
