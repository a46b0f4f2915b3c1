import MenuRounded from '@mui/icons-material/MenuRounded';
import { Box, IconButton } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { gutter, PAGE_WIDTH } from '../../components/page';
import { useAuth } from '../../lib/auth';
import { TOP_BAR_HEIGHT } from '../../lib/theme/sizes';
import { useWording } from '../../lib/i18n/use-wording';
import { AccountMenu, SignInButtons } from './account-menu';
import { Bell } from './bell';
import { Brand } from './brand';
import { LanguagePicker } from './language-picker';
import { MobileMenu } from './mobile-menu';
import { SectionLinks } from './section-links';

export function TopBar(): ReactNode {
  const { t } = useWording();
  const { user } = useAuth();
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <Box
      component="header"
      className="mui-fixed"
      sx={{
        position: 'fixed',
        inset: '0 0 auto',
        zIndex: 'appBar',
        height: TOP_BAR_HEIGHT,
        bgcolor: 'background.paper',
        borderBottom: 1.5,
        borderColor: 'divider',
      }}
    >
      <Box
        sx={{
          ...gutter,
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          height: 1,
          maxWidth: PAGE_WIDTH,
          mx: 'auto',
        }}
      >
        <Brand />
        <Box
          component="nav"
          aria-label={t('nav.main')}
          sx={{ display: { xs: 'none', md: 'flex' }, flex: 'none', gap: 0.25, ml: 2.5 }}
        >
          <SectionLinks />
        </Box>
        <Box sx={{ flex: 1 }} />
        <LanguagePicker />
        {user && <Bell />}
        {user ? (
          <AccountMenu user={user} />
        ) : (
          <Box sx={{ display: { xs: 'none', sm: 'flex' }, flex: 'none', gap: 1 }}>
            <SignInButtons />
          </Box>
        )}
        <IconButton
          aria-label={t('shell.openMenu')}
          onClick={() => setMenuOpen(true)}
          sx={{ display: { md: 'none' }, mr: -1 }}
        >
          <MenuRounded />
        </IconButton>
      </Box>
      <MobileMenu open={menuOpen} onClose={() => setMenuOpen(false)} />
    </Box>
  );
}
