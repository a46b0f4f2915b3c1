import { Box, Button, InputBase } from '@mui/material';
import { type ReactNode, useRef } from 'react';
import { Callout } from '../../../components/callout';
import { copy } from '../../../lib/clipboard';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { toast } from '../../../lib/toast';

export function OpenInBrowser({ chatApp }: { chatApp?: string }): ReactNode {
  const t = useNamespace('exams');
  const field = useRef<HTMLInputElement>(null);

  async function copyLink(): Promise<void> {
    // Selected first, which copying needs in some browsers, and copying by hand in the rest.
    field.current?.select();
    if (await copy(location.href, null)) toast.success(t('check.copied'));
    else toast.info(t('check.copyByHand'));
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
        <Button variant="outlined" onClick={copyLink} sx={{ flex: 'none' }}>
          {t('check.copy')}
        </Button>
      </Box>
    </>
  );
}
