import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../components/facts';
import { RowList } from '../components/row-list';
import { useWording } from '../providers/wording';
import { CellValue } from './cell-value';
import type { StoredRow } from './definition';
import { RecordLink, RowActions, type RowsProps } from './row-parts';

/** The rows of a narrow screen. Dates are left out unless labelled, since they say nothing without a heading. */
export function RecordCards<Row extends StoredRow>(props: RowsProps<Row>): ReactNode {
  const { resource, records } = props;
  const { t } = useWording();
  const details = resource.columns
    .slice(1)
    .filter(({ field, labelled }) => labelled ?? !field.endsWith('At'));
  const { card: Whole } = resource;
  if (Whole) {
    return (
      <RowList label={t(`resources.${resource.name}.name`)}>
        {records.map((record) => (
          <Box
            component="li"
            key={record.id}
            sx={{
              display: 'grid',
              gridTemplateColumns: 'minmax(0, 1fr)',
              gap: 1.5,
              p: { xs: 2, sm: 3 },
            }}
          >
            <Whole record={record} />
          </Box>
        ))}
      </RowList>
    );
  }
  return (
    <RowList label={t(`resources.${resource.name}.name`)}>
      {records.map((record) => (
        <Box component="li" key={record.id} sx={{ px: 2, py: 0.75 }}>
          <Box sx={{ display: 'flex', alignItems: 'flex-start', mr: -1.5, '& > a': { flex: 1 } }}>
            <RecordLink resource={resource} record={record} />
            <RowActions resource={resource} record={record} />
          </Box>
          <Box sx={{ '&:has(span:not(:empty))': { pb: 0.75 } }}>
            <Facts>
              {details.map((column) => (
                <span key={column.field}>
                  {column.labelled && `${t(column.label ?? `fields.${column.field}`)}: `}
                  <CellValue column={column} record={record} />
                </span>
              ))}
            </Facts>
          </Box>
        </Box>
      ))}
    </RowList>
  );
}
