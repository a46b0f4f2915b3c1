import type { RecordOf } from '@hangil/shared/resources';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Details } from '../components/details';
import { Panel } from '../components/panel';
import { useWording } from '../providers/wording';

/** What a person has put in their own profile, which only they can change. */
export function UserDetails({ record }: { record: RecordOf<'users'> }): ReactNode {
  const { t, common, formatDate } = useWording();
  const { phone, birthday, country, bio } = record;
  if (!phone && !birthday && !country && !bio) return null;
  return (
    <Box sx={{ mb: 2 }}>
      <Panel title={t('personal.title')}>
        <Details
          rows={[
            ['personal.phone', phone],
            ['personal.birthday', birthday && formatDate(`${birthday}T12:00`)],
            ['personal.country', country && common.countries[country]],
            ['personal.bio', bio],
          ]}
        />
      </Panel>
    </Box>
  );
}
