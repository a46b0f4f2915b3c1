import type { RecordOf, ResourceName } from '@hangil/shared/resources';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import { Button, Tooltip } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useUpdate } from 'react-admin';
import { useToast } from '../providers/toast';
import { type Named, shownName } from '../providers/translated';
import { useWording } from '../providers/wording';

type Publishable = Named & Pick<RecordOf<'courses'>, 'id' | 'status'>;

interface PublishButtonProps {
  resource: ResourceName;
  record: Publishable;
  /** For where publishing is the page's main action. */
  prominent?: boolean;
}

export function PublishButton({ resource, record, prominent }: PublishButtonProps): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const queryClient = useQueryClient();
  const [{ id }, name] = [record, shownName(record)];
  const live = record.status === 'published';
  const [update, { isPending }] = useUpdate<Publishable, Error>(
    resource,
    { id, data: { status: live ? 'draft' : 'published' }, previousData: record },
    {
      mutationMode: 'pessimistic',
      onError: toast.failed,
      onSuccess: ({ status }) => {
        toast.done(t(status === 'published' ? 'toast.published' : 'toast.unpublished', { name }));
        void queryClient.invalidateQueries({ queryKey: [resource, 'getList'] });
      },
    },
  );
  const label = t(live ? 'group.unpublish' : 'group.publish');
  const button = {
    'aria-label': `${label}: ${name}`,
    // Not `disabled`, which would drop the keyboard's focus.
    onClick: () => isPending || void update(),
  };
  if (prominent) {
    return (
      <Button {...button} variant={live ? 'outlined' : 'contained'}>
        {label}
      </Button>
    );
  }
  // Most rows are published, and their names need the room.
  return (
    <Tooltip title={live && label} disableInteractive>
      <Button
        {...button}
        sx={{
          whiteSpace: 'nowrap',
          flex: 'none',
          minWidth: 44,
          color: live ? 'text.secondary' : null,
        }}
      >
        {live ? <VisibilityOffOutlined fontSize="small" /> : label}
      </Button>
    </Tooltip>
  );
}
