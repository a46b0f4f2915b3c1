import type { Profile } from '@hangil/shared/users/profile';
import DownloadRounded from '@mui/icons-material/DownloadRounded';
import { Box, Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Callout } from '../../../components/callout';
import { api } from '../../../lib/api';
import { chatAppOf } from '../../../lib/chat-app';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { toast } from '../../../lib/toast';
import { Section } from '../section';
import { DeleteDialog } from './delete-dialog';

const LINK_KEPT_MS = 60_000;

async function downloadData(): Promise<void> {
  const href = URL.createObjectURL(await api('GET /profile/export'));
  Object.assign(document.createElement('a'), { href, download: 'my-data.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_KEPT_MS);
}

export function OwnData({ profile }: { profile: Profile }): ReactNode {
  const t = useNamespace('profile');
  const [deleting, setDeleting] = useState(false);
  const download = useMutation({
    mutationFn: downloadData,
    onSuccess: () => toast.success(t('data.downloaded')),
  });
  return (
    <Section title={t('data.title')} lead={t('data.lead')}>
      {chatAppOf(navigator.userAgent) && <Callout tone="info">{t('data.inChatApp')}</Callout>}
      <Box sx={{ display: 'flex', flexDirection: { xs: 'column', sm: 'row' }, gap: 1.5 }}>
        <Button
          variant="outlined"
          startIcon={<DownloadRounded />}
          loading={download.isPending}
          loadingPosition="start"
          onClick={() => download.mutate()}
        >
          {t('data.download')}
        </Button>
        <Button variant="outlined" sx={{ color: 'error.ink' }} onClick={() => setDeleting(true)}>
          {t('deletion.open')}
        </Button>
      </Box>
      {deleting && <DeleteDialog profile={profile} onClose={() => setDeleting(false)} />}
    </Section>
  );
}
