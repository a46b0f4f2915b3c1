import DeleteOutlineRounded from '@mui/icons-material/DeleteOutlineRounded';
import { IconButton, Tooltip } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useDelete } from 'react-admin';
import { ConfirmDialog } from '../components/confirm-dialog';
import { focusPage } from '../components/focus';
import { refresh } from '../providers/query-client';
import { useUser } from '../providers/session';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';
import { allows } from './contract';
import type { Described, StoredRow } from './definition';

interface DeleteButtonProps<Row extends StoredRow> {
  resource: Described<Row>;
  record: Row;
  onDeleted?: () => void;
}

export function DeleteButton<Row extends StoredRow>(props: DeleteButtonProps<Row>): ReactNode {
  const { resource, record, onDeleted } = props;
  const { t } = useWording();
  const toast = useToast();
  const user = useUser();
  const [asking, setAsking] = useState(false);
  const name = resource.title(record);
  const [remove, { isPending }] = useDelete<Row, Error>(
    resource.name,
    { id: record.id, previousData: record },
    {
      mutationMode: 'pessimistic',
      onSuccess: () => {
        toast.done(t('toast.deleted', { name }));
        // The parent counts its records.
        const { parent } = resource;
        if (parent) void refresh(parent.resource);
        onDeleted?.();
        requestAnimationFrame(focusPage);
      },
      onError: ({ message }) =>
        toast.failed({ message: t('toast.deleteFailed', { name, reason: message }) }),
      onSettled: () => setAsking(false),
    },
  );
  const kind = resource.name;
  if (!allows(kind, 'remove') || resource.mayChange?.(user, record) === false) return null;

  return (
    <>
      <Tooltip title={t('action.delete')} disableInteractive>
        <IconButton
          aria-label={t('action.deleteNamed', { name })}
          onClick={() => setAsking(true)}
          sx={{ '&:hover': { color: 'error.main' } }}
        >
          <DeleteOutlineRounded fontSize="small" />
        </IconButton>
      </Tooltip>
      {asking && (
        <ConfirmDialog
          title={t('action.confirmDelete', { name })}
          text={t(`resources.${kind}.deleteWarning`)}
          action={t('action.delete')}
          busy={isPending}
          onConfirm={() => void remove()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
