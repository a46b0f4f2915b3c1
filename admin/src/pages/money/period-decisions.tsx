import { Alert, FormControlLabel, Radio, RadioGroup } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { VND, WholeField } from '../../generator/inputs/whole-input';
import { resourcePath } from '../../generator/places';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import type { Period } from '../../resources/money/labels';
import { type Closing, Decision } from './decision';

type PeriodProps = Closing & { period: Period };

/** Both decisions reach the learner's other periods, so they lead to the list of them all. */
const periodsOf = ({ learner }: Period): string =>
  resourcePath('user-subscriptions', learner ? { q: learner.email.slice(0, 100) } : undefined);

export function ExtendPlan({ period, onClose }: PeriodProps): ReactNode {
  const { t } = useWording();
  const [days, setDays] = useState<number | null>(null);
  const [amount, setAmount] = useState<number | null>(null);
  return (
    <Decision
      name="extend"
      onClose={onClose}
      incomplete={!days || Number.isNaN(amount)}
      leaveTo={periodsOf(period)}
      send={(note) =>
        api('POST /admin/user-subscriptions/{id}/extend', {
          params: { id: period.id },
          body: { days: days ?? 0, amount, note },
        })
      }
    >
      {(errorOf) => (
        <>
          <WholeField
            required
            label={t('fields.days')}
            bound={{ value: days, onChange: setDays, error: errorOf('days') }}
          />
          <WholeField
            unit={VND}
            label={t('money.cash')}
            hint={t('hints.cash')}
            bound={{ value: amount, onChange: setAmount, error: errorOf('amount') }}
          />
        </>
      )}
    </Decision>
  );
}

export function CancelPlan({ period, onClose }: PeriodProps): ReactNode {
  const { t } = useWording();
  // A plan that never ends, or is already cancelled at its end, can only be ended now.
  const choices =
    period.endsAt && !period.cancelled ? (['atEnd', 'now'] as const) : (['now'] as const);
  const [when, setWhen] = useState(choices[0]);
  return (
    <Decision
      harmful
      name="cancelPlan"
      onClose={onClose}
      leaveTo={periodsOf(period)}
      send={(note) =>
        api('POST /admin/user-subscriptions/{id}/cancel', {
          params: { id: period.id },
          body: { immediately: when === 'now', note },
        })
      }
    >
      {() => (
        <>
          <RadioGroup aria-label={t('money.cancel.when')} value={when}>
            {choices.map((choice) => (
              <FormControlLabel
                key={choice}
                value={choice}
                label={t(`money.cancel.${choice}`)}
                control={<Radio onChange={() => setWhen(choice)} />}
              />
            ))}
          </RadioGroup>
          <Alert role="note" severity={when === 'now' ? 'warning' : 'info'}>
            {t(`money.cancel.${when}Effect`)}
          </Alert>
        </>
      )}
    </Decision>
  );
}
