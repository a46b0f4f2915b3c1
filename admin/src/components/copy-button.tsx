import ContentCopyRounded from '@mui/icons-material/ContentCopyRounded';
import { IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useToast } from '../providers/toast';
import { useWording } from '../providers/wording';
import { copyText } from './clipboard';

export function CopyButton({ label, text }: { label: string; text: string }): ReactNode {
  const { t } = useWording();
  const toast = useToast();

  async function copy(): Promise<void> {
    if (await copyText(text)) toast.done(t('settings.copied'));
    else toast.failed({ message: t('settings.copyFailed') });
  }

  return (
    <IconButton aria-label={t('settings.copy', { label })} onClick={copy}>
      <ContentCopyRounded fontSize="small" />
    </IconButton>
  );
}
