import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { SelectField } from '../../components/select-field';
import { UserText } from '../../components/user-text';
import { useWording } from '../../providers/wording';
import { type ImportChoices, withRole } from './import-choices';
import type { ImportFormat, ImportKind, ImportReport } from './importer';

const SAMPLES = 3;

type Reading = Pick<ImportChoices, 'sheet' | 'columns'>;

interface ColumnMapperProps {
  importer: ImportFormat<ImportKind>;
  fileName: string;
  report: Pick<ImportReport, 'columns' | 'sheets'>;
  choices: Reading;
  onChange: (changes: Reading) => void;
}

export function ColumnMapper(props: ColumnMapperProps): ReactNode {
  const { importer, fileName, report, choices, onChange } = props;
  const { t } = useWording();
  const roles = report.columns.map(({ role }, at) => choices.columns?.[at] ?? role);
  const roleOptions = importer.roles.map(([role, label]) => [role, t(label)] as const);

  return (
    <Panel title={t('import.columns')} hint={t('import.columnsHint', { name: fileName })}>
      {report.sheets.length > 1 && (
        <SelectField
          label={t('import.sheet')}
          value={choices.sheet ?? ''}
          options={[
            ['', t(`imports.${importer.kind}.everySheet`)],
            ...report.sheets.map(({ name }) => [name, name] as const),
          ]}
          onChange={(sheet) => onChange({ sheet: sheet || undefined, columns: undefined })}
          sx={{ maxWidth: { sm: 360 } }}
        />
      )}
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fill, minmax(205px, 1fr))',
          gap: 1.5,
        }}
      >
        {report.columns.map(({ header, samples }, at) => (
          <Box
            key={at}
            sx={{ p: 1.5, minWidth: 0, borderRadius: 1, bgcolor: 'background.default' }}
          >
            <SelectField
              label={<UserText>{header || t('import.column', { number: at + 1 })}</UserText>}
              value={roles[at] ?? 'ignore'}
              options={roleOptions}
              onChange={(role) =>
                onChange({ columns: withRole(roles, at, role, importer.repeatable) })
              }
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
    </Panel>
  );
}
