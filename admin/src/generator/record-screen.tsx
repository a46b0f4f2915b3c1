import { Box } from '@mui/material';
import type { ComponentType, ReactNode } from 'react';
import { useShowController } from 'react-admin';
import { useToast } from '../providers/toast';
import type { Described, StoredRow } from './definition';
import { HistoryLink } from './history-link';
import { MissingRecord } from './missing-record';

interface RecordScreenProps<Row extends StoredRow> {
  resource: Described<Row>;
  page: ComponentType<{ record: Row }>;
}

export function RecordScreen<Row extends StoredRow>({
  resource,
  page: OwnPage,
}: RecordScreenProps<Row>): ReactNode {
  const toast = useToast();
  const { record, error, refetch } = useShowController<Row>({
    queryOptions: { onError: toast.failed },
  });
  if (!record) return <MissingRecord name={resource.name} error={error} retry={refetch} />;
  return (
    <>
      <OwnPage record={record} />
      {resource.name !== 'audit-log' && (
        <Box sx={{ mt: 2 }}>
          <HistoryLink recordId={record.id} />
        </Box>
      )}
    </>
  );
}
