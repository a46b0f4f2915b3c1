import type { ResponseOf } from '@hangil/shared/http/client';
import { Checkbox, FormControlLabel } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { newGuid } from '../../../components/random';
import { WholeField } from '../../../generator/inputs/whole-input';
import { api } from '../../../providers/connection';
import { useWording } from '../../../providers/wording';
import { PackagePicker } from '../../../resources/money/grant-inputs';
import { type Closing, Decision } from '../../money/decision';
import { refreshTeaching } from '../../teaching/queries';
import type { ClassProps } from '../queries';

export type Granted = ResponseOf<'POST /admin/classes/{id}/grants'>;

interface GrantDialogProps extends ClassProps, Closing {
  onGranted: (tally: Granted) => void;
}

export function GrantDialog({ record, onGranted, onClose }: GrantDialogProps): ReactNode {
  const { t } = useWording();
  const [id] = useState(newGuid);
  const [packageId, setPackageId] = useState('');
  const [days, setDays] = useState<number | null>(null);
  const [everyone, setEveryone] = useState(false);

  async function send(note: string): Promise<void> {
    const body = { id, packageId, days, note, everyone };
    onGranted(await api('POST /admin/classes/{id}/grants', { params: { id: record.id }, body }));
    await refreshTeaching();
  }

  return (
    <Decision
      name="grantClass"
      send={send}
      incomplete={!packageId || Number.isNaN(days) || (!everyone && record.withoutPlan === 0)}
      onClose={onClose}
    >
      {(errorOf) => (
        <>
          <PackagePicker
            required
            label={t('fields.packageId')}
            value={packageId}
            onChange={setPackageId}
            error={Boolean(errorOf('packageId'))}
            helperText={errorOf('packageId')?.message}
          />
          <WholeField
            label={t('fields.days')}
            hint={t('hints.grantDays')}
            bound={{ value: days, onChange: setDays, error: errorOf('days') }}
          />
          <FormControlLabel
            label={t('members.everyone')}
            checked={everyone}
            onChange={(_, checked) => setEveryone(checked)}
            control={<Checkbox />}
          />
          <b>{t('members.receivers', { count: everyone ? record.members : record.withoutPlan })}</b>
        </>
      )}
    </Decision>
  );
}
