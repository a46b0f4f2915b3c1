import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { CellValue } from './cell-value';
import type { Described, StoredRow } from './definition';
import { DeleteButton } from './delete-button';
import { recordPath } from './places';

export interface RowsProps<Row extends StoredRow> {
  resource: Described<Row>;
  records: Row[];
}

interface RowProps<Row extends StoredRow> {
  resource: Described<Row>;
  record: Row;
}

export function RecordLink<Row extends StoredRow>({ resource, record }: RowProps<Row>): ReactNode {
  return (
    <Link
      component={RouterLink}
      to={recordPath(resource, record.id)}
      color="textPrimary"
      sx={{ display: 'grid', alignItems: 'center', minHeight: 44, py: 0.5, fontWeight: 700 }}
    >
      <Box component="span" sx={{ overflowWrap: 'anywhere' }}>
        <CellValue column={resource.columns[0]} record={record} />
      </Box>
    </Link>
  );
}

export function RowActions<Row extends StoredRow>({ resource, record }: RowProps<Row>): ReactNode {
  return (
    <Box sx={{ display: 'flex', justifyContent: 'flex-end', alignItems: 'center' }}>
      {resource.actions?.map((Action, at) => (
        <Action key={at} resource={resource.name} record={record} />
      ))}
      <DeleteButton resource={resource} record={record} />
    </Box>
  );
}
