import type { ResourceName } from '@hangil/shared/resources';
import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext, useResourceContext, useUpdate } from 'react-admin';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';
import { ActionNote } from './action-note';
import { StatusTag } from './group-labels';
import { Tag } from './tag';

interface Content {
  id: string;
  starter: boolean;
}

export function ContentStatus({
  status,
  starter,
}: Parameters<typeof StatusTag>[0] & Content): ReactNode {
  const { t } = useWording();
  return (
    <>
      <StatusTag status={status} /> {starter && <Tag tone="warning">{t('starter.tag')}</Tag>}
    </>
  );
}

/** Explains the tag, above a page of a list that shows one. */
export function StarterListNote(): ReactNode {
  const { t } = useWording();
  const { data = [] } = useListContext<Content>();
  return (
    data.some(({ starter }) => starter) && (
      <Alert severity="info" role="note" sx={{ mb: 1.5 }}>
        {t('starter.listNote')}
      </Alert>
    )
  );
}

export function StarterNotice({
  record,
  resource,
}: {
  record: Content;
  resource?: ResourceName;
}): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const [update, { isPending }] = useUpdate<Content, Error>(
    useResourceContext({ resource }),
    { id: record.id, data: { starter: false }, previousData: record },
    {
      mutationMode: 'pessimistic',
      onError: toast.failed,
      onSuccess: () => toast.done(t('starter.reviewedToast')),
    },
  );
  return (
    record.starter && (
      <ActionNote
        long
        action={<Button onClick={() => isPending || void update()}>{t('starter.reviewed')}</Button>}
      >
        {t('starter.notice')}
      </ActionNote>
    )
  );
}
