import { Table, TableBody, TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useNavigate } from 'react-router';
import { useWording } from '../providers/wording';
import { CellValue } from './cell-value';
import { allows, isSortable } from './contract';
import type { StoredRow } from './definition';
import { recordPath } from './places';
import { RecordLink, RowActions, type RowsProps } from './row-parts';

const tableStyle = {
  '& tr > :not(* + *)': { pl: 2.5 },
  '& tbody tr:last-child > *': { border: 0 },
  '& time': { whiteSpace: 'nowrap' },
};

export function RecordTable<Row extends StoredRow>(props: RowsProps<Row>): ReactNode {
  const { resource, records } = props;
  const { t } = useWording();
  const { sort, setSort } = useListContext();
  const navigate = useNavigate();
  // A shortcut for the mouse, unless it is selecting text. The keyboard has the row's link.
  const open = (id: string): void => {
    if (!getSelection()?.toString()) void navigate(recordPath(resource, id));
  };
  const acts = Boolean(resource.actions) || allows(resource.name, 'remove');
  const direction = sort.order === 'ASC' ? 'asc' : 'desc';

  return (
    <Table aria-label={t(`resources.${resource.name}.name`)} sx={tableStyle}>
      <TableHead>
        <TableRow>
          {resource.columns.map(({ field, label }) => {
            const active = sort.field === field;
            const order = active && sort.order === 'ASC' ? 'DESC' : 'ASC';
            return (
              <TableCell key={field} sortDirection={active && direction} sx={{ height: 48 }}>
                {isSortable(resource.name, field) ? (
                  <TableSortLabel
                    active={active}
                    direction={active ? direction : 'asc'}
                    onClick={() => setSort({ field, order })}
                    sx={{ mr: -2 }}
                  >
                    {t(label ?? `fields.${field}`)}
                  </TableSortLabel>
                ) : (
                  t(label ?? `fields.${field}`)
                )}
              </TableCell>
            );
          })}
          {acts && (
            <TableCell align="right" sx={{ pr: 2.5 }}>
              {t('list.actions')}
            </TableCell>
          )}
        </TableRow>
      </TableHead>
      <TableBody>
        {records.map((record) => (
          <TableRow key={record.id} hover>
            <TableCell
              component="th"
              scope="row"
              sx={{ width: resource.columns[0].short ? '15%' : '27%' }}
            >
              <RecordLink resource={resource} record={record} />
            </TableCell>
            {resource.columns.slice(1).map((column) => (
              <TableCell
                key={column.field}
                onClick={() => open(record.id)}
                sx={{
                  color: 'text.secondary',
                  maxWidth: 320,
                  cursor: 'pointer',
                  whiteSpace: (column.unbroken ?? column.choices) ? 'nowrap' : null,
                }}
              >
                <CellValue column={column} record={record} />
              </TableCell>
            ))}
            {acts && (
              <TableCell sx={{ width: 0, pl: 0 }}>
                <RowActions resource={resource} record={record} />
              </TableCell>
            )}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
