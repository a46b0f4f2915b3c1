import type { RecordOf } from '@hangil/shared/resources';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import { AccountAction } from './account-action';

interface RegistrationCardProps {
  record: RecordOf<'registrations'>;
  /** Further buttons. */
  children: ReactNode;
}

export function RegistrationCard({ record, children }: RegistrationCardProps): ReactNode {
  const { id, email, learningLanguage, contested, createdAt, expiresAt } = record;
  const { t, common, formatDateTime } = useWording();
  const [reference, setReference] = useState('');
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ flex: '1 1 320px', minWidth: 0 }}>
        <Typography sx={{ mb: 0.5, fontWeight: 700, overflowWrap: 'anywhere' }}>{email}</Typography>
        <Facts>
          {contested && <Tag tone="warning">{t('people.contested')}</Tag>}
          <span>{common.languages[learningLanguage]}</span>
          <span>{t('people.registeredAt', { time: formatDateTime(createdAt) })}</span>
          <span>{t('people.waitsUntil', { time: formatDateTime(expiresAt) })}</span>
        </Facts>
      </Box>
      <AccountAction
        name="verify"
        subject={email}
        variant="contained"
        field={{
          name: 'reference',
          label: t('people.reference'),
          hint: t(contested ? 'people.referenceNeeded' : 'people.referenceHint'),
          required: contested,
          value: reference,
          onChange: setReference,
        }}
        send={() =>
          api('POST /admin/registrations/{id}/verification', {
            params: { id },
            body: { reference: reference.trim() || undefined },
          })
        }
      />
      {children}
    </Box>
  );
}
