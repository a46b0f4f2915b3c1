import {
  STATEMENT_COLUMNS,
  type StatementOptions,
  type StatementPreview,
} from '@hangil/shared/billing/statement';
import type { ReactNode } from 'react';
import { Panel } from '../../components/panel';
import { SelectField } from '../../components/select-field';
import { useWording } from '../../providers/wording';
import { ColumnGrid } from '../import/column-grid';
import { withRole } from '../import/import-choices';

interface StatementColumnsProps {
  fileName: string;
  report: StatementPreview;
  options: StatementOptions;
  onChange: (options: StatementOptions) => void;
}

export function StatementColumns(props: StatementColumnsProps): ReactNode {
  const { fileName, report, options, onChange } = props;
  const { t } = useWording();
  const roles = report.columns.map(({ role }, at) => options.columns?.[at] ?? role);
  return (
    <Panel title={t('import.columns')} hint={t('import.columnsHint', { name: fileName })}>
      {report.sheets.length > 1 && (
        <SelectField
          label={t('import.sheet')}
          value={options.sheet ?? report.sheets.find(({ used }) => used)?.name ?? ''}
          options={report.sheets.map(({ name }) => [name, name] as const)}
          onChange={(sheet) => onChange({ sheet })}
          sx={{ maxWidth: { sm: 360 } }}
        />
      )}
      <ColumnGrid
        columns={report.columns}
        roles={roles}
        options={STATEMENT_COLUMNS.map((role) => [role, t(`statement.roles.${role}`)] as const)}
        onChange={(at, role) =>
          onChange({ ...options, columns: withRole(roles, at, role, ['note', 'payer']) })
        }
      />
    </Panel>
  );
}
