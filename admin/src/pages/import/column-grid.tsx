import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';

const SAMPLES = 3;

interface ColumnGridProps<Role extends string> {
  columns: { header: string; samples: string[] }[];
  roles: Role[];
  options: readonly (readonly [Role | 'ignore', string])[];
  onChange: (column: number, role: Role | 'ignore') => void;
}

/** Each column of a file, with its first cells and a choice of what it holds. */
export function ColumnGrid<Role extends string>(props: ColumnGridProps<Role>): ReactNode {
  const { columns, roles, options, onChange } = props;
  const { t } = useWording();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(230px, 1fr))',
        gap: 1.5,
      }}
    >
      {columns.map(({ header, samples }, at) => (
        <Box key={at} sx={{ p: 1.5, minWidth: 0, borderRadius: 1, bgcolor: 'background.default' }}>
          <SelectField
            label={<UserText>{header || t('import.column', { number: at + 1 })}</UserText>}
            value={roles[at] ?? 'ignore'}
            options={options}
            onChange={(role) => onChange(at, role)}
            sx={{
              mb: 1,
              '& select': { color: roles[at] === 'ignore' ? 'text.secondary' : null },
            }}
          />
          <Box sx={{ display: { xs: 'flex', sm: 'block' }, gap: 2 }}>
            {samples.slice(0, SAMPLES).map((sample, row) => (
              <Typography key={row} noWrap variant="body2" color="textSecondary" sx={{ flex: 1 }}>
                <UserText>{sample}</UserText>
              </Typography>
            ))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
