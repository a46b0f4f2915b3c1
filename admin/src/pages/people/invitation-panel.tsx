import { Box, Button, TextField } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { CopyButton } from '../../components/copy-button';
import { Panel } from '../../components/panel';
import { api } from '../../providers/connection';
import { useLanguage } from '../../providers/language';
import { refresh } from '../../providers/query-client';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import type { User } from '../../resources/people/labels';
import { InvitationLanguage } from './invitation-language';

interface InvitationPanelProps {
  id: string;
  invitation: NonNullable<User['invitation']>;
}

export function InvitationPanel({ id, invitation }: InvitationPanelProps): ReactNode {
  const { t, formatDateTime } = useWording();
  const toast = useToast();
  const own = useLanguage();
  const [language, setLanguage] = useState(invitation.language ?? own);
  const [openedAt] = useState(Date.now);
  const { mutate, data, isPending } = useMutation({
    mutationFn: (send: boolean) =>
      api('POST /admin/users/{id}/invitation', { params: { id }, body: { language, send } }),
    onSuccess: (_, send) => {
      if (send) toast.done(t('people.invitationSent'));
      return refresh('users');
    },
    onError: toast.failed,
  });
  const { expiresAt } = invitation;
  const hint =
    expiresAt && Date.parse(expiresAt) > openedAt
      ? t('people.invitationOpen', { time: formatDateTime(expiresAt) })
      : t('people.invitationClosed');
  return (
    <Panel title={t('people.invitation')} hint={hint}>
      <InvitationLanguage value={language} onChange={setLanguage} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button variant="contained" onClick={() => isPending || mutate(true)}>
          {t('people.sendInvitation')}
        </Button>
        <Button variant="outlined" onClick={() => isPending || mutate(false)}>
          {t('people.makeLink')}
        </Button>
      </Box>
      {data && (
        <TextField
          label={t('people.link')}
          value={data.url}
          helperText={t('people.linkHint')}
          onFocus={({ target }) => target.select()}
          slotProps={{
            input: {
              readOnly: true,
              endAdornment: <CopyButton label={t('people.link')} text={data.url} />,
            },
          }}
        />
      )}
    </Panel>
  );
}
