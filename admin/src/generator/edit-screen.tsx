import { Alert, Box, Button } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { EditContextProvider, useEditController } from 'react-admin';
import { Navigate, type NavigateProps, useNavigate } from 'react-router';
import { Page } from '../components/page';
import { SaveButton } from '../components/save-button';
import { useUser } from '../providers/session';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';
import type { Described, StoredRow } from './definition';
import { DeleteButton } from './delete-button';
import { HistoryLink } from './history-link';
import { MissingRecord } from './missing-record';
import { exitPath, useListPlace } from './places';
import { RecordForm } from './record-form';

interface EditProps<Row extends StoredRow> {
  resource: Described<Row>;
}

export function EditScreen<Row extends StoredRow>({ resource }: EditProps<Row>): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const user = useUser();
  const navigate = useNavigate();
  const [exit, setExit] = useState<NavigateProps>();
  const staying = useRef(false);
  const controller = useEditController<Row>({
    mutationMode: 'pessimistic',
    queryOptions: { onError: toast.failed },
    mutationOptions: {
      onError: toast.failed,
      onSuccess: (saved) => {
        toast.done(t('toast.saved', { name: resource.title(saved) }));
        if (!staying.current) setExit({ to: exitPath(resource, saved) });
      },
    },
  });
  const { record, error, refetch, isFetching } = controller;
  // Until its own request is answered, a record is the list's copy, which may be old or lack long texts.
  const [readId, setReadId] = useState<Row['id']>();
  if (record && !isFetching && !error && readId !== record.id) setReadId(record.id);
  const list = useListPlace(resource, record);
  if (!record || readId !== record.id)
    return <MissingRecord name={resource.name} error={error} retry={refetch} />;

  const elsewhere = resource.formAt?.(record);
  if (elsewhere) return <Navigate to={elsewhere} replace />;

  const title = resource.title(record);
  const { formLinks: Links, notice: Notice, long } = resource;
  const locked = resource.mayChange?.(user, record) === false;
  return (
    <Page
      title={resource.page ? t('action.editDetails') : title}
      back={resource.page ? { to: exitPath(resource, record), label: title } : list}
      actions={
        <>
          {Links && <Links record={record} />}
          <HistoryLink recordId={record.id} />
        </>
      }
    >
      {Notice && <Notice record={record} />}
      {locked && (
        <Alert severity="info" sx={{ mb: 2 }}>
          {t('form.locked')}
        </Alert>
      )}
      <EditContextProvider value={controller}>
        <RecordForm key={record.id} resource={resource} stored={record} locked={locked} exit={exit}>
          {long && (
            <SaveButton onClick={() => (staying.current = true)}>
              {t('action.saveAndStay')}
            </SaveButton>
          )}
          <SaveButton
            variant={long ? 'outlined' : 'contained'}
            onClick={() => (staying.current = false)}
          >
            {t('action.save')}
          </SaveButton>
          {!long && (
            <Button onClick={() => void navigate(exitPath(resource, record))}>
              {t('action.cancel')}
            </Button>
          )}
          <Box sx={{ ml: 'auto' }}>
            <DeleteButton
              resource={resource}
              record={record}
              onDeleted={() => setExit({ to: list.to, replace: true })}
            />
          </Box>
        </RecordForm>
      </EditContextProvider>
    </Page>
  );
}
