import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';
import { type MessageKey, useWording } from '../providers/wording';
import { UserText } from './user-text';

/** Labelled values. A row with nothing to show is left out. */
export function Details({ rows }: { rows: [label: MessageKey, value: ReactNode][] }): ReactNode {
  const { t } = useWording();
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)',
        gap: '10px 16px',
        m: 0,
        overflowWrap: 'anywhere',
        '& dt': { color: 'text.secondary' },
        '& dd': { m: 0, whiteSpace: 'pre-line' },
      }}
    >
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <Fragment key={label}>
            <dt>{t(label)}</dt>
            <dd>{typeof value === 'string' ? <UserText>{value}</UserText> : value}</dd>
          </Fragment>
        ))}
    </Box>
  );
}
