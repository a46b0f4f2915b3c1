import CloseRounded from '@mui/icons-material/CloseRounded';
import MenuRounded from '@mui/icons-material/MenuRounded';
import { Box, Button, Drawer, IconButton, Paper, useMediaQuery } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { useLocation } from 'react-router';
import { focusPage } from '../components/focus';
import { useWording } from '../providers/wording';
import { Brand } from './brand';
import { MaintenanceNotice } from './maintenance-notice';
import { SettingsNotice } from './settings-notice';
import { Sidebar } from './sidebar';

const SIDEBAR_WIDTH = 252;

const bar = { position: 'sticky', top: 0, zIndex: 'appBar', borderColor: 'divider' } as const;

/** Keeps a focused link from scrolling under the sidebar's last row. */
const clearOfAccount = { scrollPaddingBottom: 80 };

function PhoneBar(): ReactNode {
  const { t } = useWording();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <Paper
      component="header"
      square
      elevation={0}
      sx={{ borderBottom: 1, ...bar, display: 'flex', alignItems: 'center', gap: 0.5, p: 0.75 }}
    >
      <IconButton aria-label={t('shell.openMenu')} onClick={() => setOpen(true)}>
        <MenuRounded />
      </IconButton>
      <Brand />
      <Drawer
        open={open}
        onClose={close}
        slotProps={{
          paper: { 'aria-label': t('shell.menu'), sx: { width: 292, ...clearOfAccount } },
        }}
      >
        <Sidebar onNavigate={close}>
          <IconButton aria-label={t('shell.closeMenu')} onClick={close}>
            <CloseRounded />
          </IconButton>
        </Sidebar>
      </Drawer>
    </Paper>
  );
}

export function Layout({ children }: { children?: ReactNode }): ReactNode {
  const { t } = useWording();
  const wide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const { pathname } = useLocation();
  useEffect(() => {
    scrollTo(0, 0);
    // Unless the new page has already focused a field.
    if (!document.activeElement?.closest('main')) focusPage();
  }, [pathname]);

  return (
    <Box sx={{ display: { md: 'grid' }, gridTemplateColumns: `${SIDEBAR_WIDTH}px minmax(0, 1fr)` }}>
      <Button
        variant="contained"
        onClick={focusPage}
        sx={{ position: 'fixed', top: -80, left: 8, zIndex: 'tooltip', '&:focus': { top: 8 } }}
      >
        {t('shell.skip')}
      </Button>
      {wide ? (
        <Paper
          component="header"
          square
          elevation={0}
          sx={{ borderRight: 1, ...bar, height: '100dvh', overflowY: 'auto', ...clearOfAccount }}
        >
          <Sidebar />
        </Paper>
      ) : (
        <PhoneBar />
      )}
      <Box
        component="main"
        tabIndex={-1}
        sx={{ width: '100%', maxWidth: 1280, mx: 'auto', p: { xs: 2, sm: 3, lg: 4.5 }, outline: 0 }}
      >
        <SettingsNotice />
        <MaintenanceNotice />
        {children}
      </Box>
    </Box>
  );
}
