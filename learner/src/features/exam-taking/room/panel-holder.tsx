import { Box, type Theme, Typography, useMediaQuery } from '@mui/material';
import type { ReactNode } from 'react';
import { Dialog } from '../../../components/dialog';
import { useNamespace } from '../../../lib/i18n/use-namespace';

interface Props {
  open: boolean;
  onClose: () => void;
  actions: ReactNode;
  children: ReactNode;
}

/** Always in sight on a wide screen, and drawn up from the bottom on a narrow one. */
export function PanelHolder({ open, onClose, actions, children }: Props): ReactNode {
  const t = useNamespace('exams');
  const wide = useMediaQuery((theme: Theme) => theme.breakpoints.up('md'), { noSsr: true });
  const buttons = (
    <Box onClick={onClose} sx={{ display: 'grid', gap: 0.5 }}>
      {actions}
    </Box>
  );
  if (!wide)
    return (
      open && (
        <Dialog title={t('panel.title')} onClose={onClose} actions={buttons}>
          {children}
        </Dialog>
      )
    );
  return (
    <Box
      component="aside"
      sx={{
        position: 'sticky',
        top: 0,
        flex: 'none',
        display: 'flex',
        flexDirection: 'column',
        width: 320,
        height: '100dvh',
        borderLeft: 1.5,
        borderColor: 'divider',
        bgcolor: 'background.paper',
      }}
    >
      <Typography variant="h3" component="h2" sx={{ px: 2.5, py: 2 }}>
        {t('panel.title')}
      </Typography>
      <Box sx={{ flex: 1, px: 2.5, overflowY: 'auto' }}>{children}</Box>
      <Box sx={{ px: 2.5, py: 1.5 }}>{buttons}</Box>
    </Box>
  );
}
