import ContentCopyRounded from '@mui/icons-material/ContentCopyRounded';
import { Box, IconButton, Typography } from '@mui/material';
import { type ReactNode, useRef } from 'react';
import { copy } from '../../../lib/clipboard';
import { toast } from '../../../lib/toast';
import { useBillingWording } from '../use-billing-wording';

interface Props {
  label: string;
  value: string;
  /** When it reads better than what a banking app takes. */
  shown?: string;
}

export function CopyRow({ label, value, shown = value }: Props): ReactNode {
  const { t } = useBillingWording();
  const text = useRef<HTMLParagraphElement>(null);
  async function onCopy(): Promise<void> {
    if (await copy(value, text.current)) toast.success(t('transfer.copied', { value }));
    else toast.info(t('transfer.copyByHand'));
  }
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', py: 1, pl: 2, pr: 1 }}>
      <Box sx={{ flex: 1 }}>
        <Typography variant="body2" color="textSecondary">
          {label}
        </Typography>
        <Typography ref={text} variant="h3" component="p" translate="no">
          {shown}
        </Typography>
      </Box>
      <IconButton aria-label={t('transfer.copy', { label })} onClick={onCopy}>
        <ContentCopyRounded />
      </IconButton>
    </Box>
  );
}
