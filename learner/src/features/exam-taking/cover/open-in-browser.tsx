import { Box, Button, InputBase } from '@mui/material';
import { type ReactNode, useRef } from 'react';
import { Callout } from '../../../components/callout';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { toast } from '../../../lib/toast';

export function OpenInBrowser({ chatApp }: { chatApp?: string }): ReactNode {
  const t = useNamespace('exams');
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      toast.success(t('check.copied'));
    } catch {
      // The very browsers that need this often keep the clipboard from a page.
      field.current?.select();
      toast.info(t('check.copyByHand'));
    }
  }

  return (
    <>
      <Callout tone="info">
        {chatApp ? t('check.inChatApp', { app: chatApp }) : t('check.otherBrowser')}
      </Callout>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <InputBase
          readOnly
          inputRef={field}
          value={location.href}
          inputProps={{ 'aria-label': t('check.link') }}
          sx={{ flex: 1, minWidth: 0 }}
        />
        <Button variant="outlined" onClick={copy} sx={{ flex: 'none' }}>
          {t('check.copy')}
        </Button>
      </Box>
    </>
  );
}
