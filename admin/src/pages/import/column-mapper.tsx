import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { SelectField } from '../../components/select-field';
import { useWording } from '../../providers/wording';
import { ColumnGrid } from './column-grid';
import { type ImportChoices, withRole } from './import-choices';
import type { ImportFormat, ImportKind, ImportReport } from './importer';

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
      <ColumnGrid
        columns={report.columns}
        roles={roles}
        options={roleOptions}
        onChange={(at, role) =>
          onChange({ columns: withRole(roles, at, role, importer.repeatable) })
        }
      />
    </Panel>
  );
}
