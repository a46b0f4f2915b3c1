import { displayName } from '@hangil/shared/users/member';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { api } from '../../lib/api';
import { userQuery } from '../../lib/auth';
import { useServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import { queryClient } from '../../lib/query-client';
import { Dialog } from '../dialog';
import { Form } from '../form/form';
import { TextField } from '../form/text-field';

const schema = z.object({ displayName });

interface Props {
  onChosen: () => void;
  onClose: () => void;
}

export function DisplayNameDialog({ onChosen, onClose }: Props): ReactNode {
  const { t } = useWording();
  const form = useServerForm({
    schema,
    initial: { displayName: '' },
    async send(body) {
      await api('PUT /profile', { body });
      queryClient.setQueryData(userQuery.queryKey, (user) => user && { ...user, ...body });
      onChosen();
    },
  });
  return (
    <Dialog title={t('member.nameTitle')} onClose={onClose}>
      <Form form={form} action={t('member.nameSave')}>
        <Typography color="textSecondary">{t('member.nameText')}</Typography>
        <TextField
          form={form}
          name="displayName"
          label={t('member.name')}
          autoComplete="nickname"
        />
      </Form>
    </Dialog>
  );
}
