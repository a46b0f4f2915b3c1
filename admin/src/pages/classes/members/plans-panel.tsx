import { Alert, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Bar } from '../../../components/bar';
import { Panel } from '../../../components/panel';
import { useAddress } from '../../../components/use-address';
import { useWording } from '../../../providers/wording';
import { AdminsOnly } from '../../../resources/classes/pickers';
import { DecisionButton } from '../../money/decision';
import type { ClassProps } from '../queries';
import { GrantDialog, type Granted } from './grant-dialog';

export function PlansPanel({ record }: ClassProps): ReactNode {
  const { members, withoutPlan } = record;
  const { t, formatNumber } = useWording();
  const { change } = useAddress();
  const [tally, setTally] = useState<Granted>();
  const covered = members - withoutPlan;
  return (
    <Panel title={t('members.plans')} hint={t(withoutPlan ? 'members.lack' : 'members.covered')}>
      <Bar
        label={t('members.withPlan')}
        figure={`${formatNumber(covered)} / ${formatNumber(members)}`}
        share={covered / members}
        colour="success.main"
      />
      {tally && (
        <Alert severity="success">
          {t('members.granted', { count: tally.granted })}{' '}
          {tally.skipped > 0 && t('members.skipped', { count: tally.skipped })}
        </Alert>
      )}
      {withoutPlan > 0 && (
        <Button onClick={() => change({ only: 'withoutPlan', q: '' })} sx={{ my: -1.5 }}>
          {t('members.seeWho')}
        </Button>
      )}
      <AdminsOnly>
        <DecisionButton name="grantClass">
          {(closing) => <GrantDialog record={record} onGranted={setTally} {...closing} />}
        </DecisionButton>
      </AdminsOnly>
    </Panel>
  );
}
