import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, Drawer, IconButton } from '@mui/material';
import type { MouseEvent, ReactNode } from 'react';
import { useAuth } from '../../lib/auth';
import { useWording } from '../../lib/i18n/use-wording';
import { SignInButtons } from './account-menu';
import { Brand } from './brand';
import { SectionLinks } from './section-links';

export function MobileMenu({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useWording();
  const { user } = useAuth();
  const closeAfterLink = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('a')) onClose();
  };
  return (
    <Drawer
      anchor="right"
      open={open}
      onClose={onClose}
      onClick={closeAfterLink}
      slotProps={{
        paper: {
          'aria-label': t('nav.menu'),
          sx: { width: 300, maxWidth: '86%', gap: 1, p: 2, pt: 1.25 },
        },
      }}
    >
      <Box sx={{ display: 'flex', justifyContent: 'space-between', pl: 1 }}>
        <Brand />
        <IconButton aria-label={t('shell.closeMenu')} onClick={onClose} sx={{ mr: -1 }}>
          <CloseRounded />
        </IconButton>
      </Box>
      <Box component="nav" sx={{ display: 'grid', gap: 0.5, mb: 'auto' }}>
        <SectionLinks withIcons />
      </Box>
      {!user && <SignInButtons />}
    </Drawer>
  );
}
