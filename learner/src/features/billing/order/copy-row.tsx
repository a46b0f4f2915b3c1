import ContentCopyRounded from '@mui/icons-material/ContentCopyRounded';
import { Box, IconButton, Typography } from '@mui/material';
import { type ReactNode, useRef } from 'react';
import { toast } from '../../../lib/toast';
import { useBillingWording } from '../use-billing-wording';

/** Plain HTTP and the browsers of chat apps have no clipboard API. There it copies a selection. */
async function copy(text: string, shownIn: HTMLElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const put = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    if (shownIn) getSelection()?.selectAllChildren(shownIn);
    document.addEventListener('copy', put);
    // oxlint-disable-next-line typescript/no-deprecated -- the only way where the newer one is missing
    const copied = document.execCommand('copy');
    document.removeEventListener('copy', put);
    return copied;
  }
}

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
