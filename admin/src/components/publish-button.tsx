import type { RecordOf, ResourceName } from '@hangil/shared/resources';
import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useUpdate } from 'react-admin';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';

type Publishable = Pick<RecordOf<'courses'>, 'id' | 'name' | 'status'>;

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
  const { id, name } = record;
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
  return (
    <Button
      variant={prominent ? (live ? 'outlined' : 'contained') : 'text'}
      aria-label={`${label}: ${name}`}
      // Not `disabled`, which would drop the keyboard's focus.
      onClick={() => isPending || void update()}
      sx={{
        whiteSpace: 'nowrap',
        flex: 'none',
        color: live && !prominent ? 'text.secondary' : null,
      }}
    >
      {label}
    </Button>
  );
}
