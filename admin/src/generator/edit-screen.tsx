import { Alert, Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { EditContextProvider, useEditController } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { Page } from '../components/page';
import { useUser } from '../providers/session';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';
import type { Described, StoredRow } from './definition';
import { DeleteButton } from './delete-button';
import { MissingRecord } from './missing-record';
import { listPath, pagePath, useListPlace } from './places';
import { RecordForm, SaveButton } from './record-form';

interface EditProps<Row extends StoredRow> {
  resource: Described<Row>;
}

function DeleteAndLeave<Row extends StoredRow>(props: EditProps<Row> & { record: Row }): ReactNode {
  const { reset } = useFormContext();
  const navigate = useNavigate();
  const leave = (): void => {
    // Unsaved changes to a deleted record are nothing to warn about.
    reset();
    void navigate(listPath(props.resource, props.record), { replace: true });
  };
  return (
    <Box sx={{ ml: 'auto' }}>
      <DeleteButton {...props} onDeleted={leave} />
    </Box>
  );
}

export function EditScreen<Row extends StoredRow>({ resource }: EditProps<Row>): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const user = useUser();
  const navigate = useNavigate();
  const exitOf = (record: Row): string =>
    resource.page ? pagePath(resource.name, record.id) : listPath(resource, record);
  const controller = useEditController<Row>({
    mutationMode: 'pessimistic',
    queryOptions: { onError: toast.failed },
    mutationOptions: {
      onError: toast.failed,
      onSuccess: (saved) => {
        toast.done(t('toast.saved', { name: resource.title(saved) }));
        void navigate(exitOf(saved));
      },
    },
  });
  const { record, error, refetch } = controller;
  const list = useListPlace(resource, record);
  if (!record) return <MissingRecord name={resource.name} error={error} retry={refetch} />;

  const title = resource.title(record);
  const locked = resource.mayChange?.(user, record) === false;
  return (
    <Page
      title={resource.page ? t('action.editDetails') : title}
      back={resource.page ? { to: exitOf(record), label: title } : list}
    >
      {locked && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t('form.locked')}
        </Alert>
      )}
      <EditContextProvider value={controller}>
        <RecordForm key={record.id} resource={resource} stored={record} locked={locked}>
          <SaveButton>{t('action.save')}</SaveButton>
          <Button onClick={() => void navigate(exitOf(record))}>{t('action.cancel')}</Button>
          <DeleteAndLeave resource={resource} record={record} />
        </RecordForm>
      </EditContextProvider>
    </Page>
  );
}
