import type { ReactNode } from 'react';
import { UserText } from '../components/user-text';
import { useWording } from '../providers/wording';
import type { Column, StoredRow } from './definition';

interface CellValueProps<Row> {
  column: Column<Row>;
  record: Row;
}

export function CellValue<Row extends StoredRow>({
  column,
  record,
}: CellValueProps<Row>): ReactNode {
  const { common, formatDate, formatNumber } = useWording();
  if (column.render) return column.render(record);
  const value = record[column.field];
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'string') return null;
  if (column.choices) {
    const labels: Record<string, string> = common[column.choices];
    return labels[value] ?? value;
  }
  // Every instant in the API has a name such as `createdAt`.
  if (column.field.endsWith('At')) return <time dateTime={value}>{formatDate(value)}</time>;
  return <UserText>{value}</UserText>;
}
