import LogoutRounded from '@mui/icons-material/LogoutRounded';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Box, Button, IconButton, Stack, Tooltip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../components/user-text';
import { signOut, useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { Brand } from './brand';
import { LanguagePicker } from './language-picker';
import { MainMenu, menuRow } from './main-menu';

/** Stays in view while a long menu scrolls. */
const account = {
  position: 'sticky',
  bottom: 0,
  display: 'flex',
  alignItems: 'center',
  mt: 1,
  py: 1.5,
  pl: 1.5,
  borderTop: 1,
  borderColor: 'divider',
  bgcolor: 'background.paper',
} as const;

interface SidebarProps {
  onNavigate?: () => void;
  /** Stands beside the school's name. */
  children?: ReactNode;
}

export function Sidebar({ onNavigate, children }: SidebarProps): ReactNode {
  const { t, common } = useWording();
  const user = useUser();
  return (
    <Stack useFlexGap spacing={0.25} sx={{ minHeight: '100%', flexShrink: 0, p: 1.5, pb: 0 }}>
      <Box sx={{ display: 'flex', minHeight: 44, pl: 1, my: { md: 2.5 }, mb: 2 }}>
        <Brand />
        {children}
      </Box>
      <MainMenu onNavigate={onNavigate} />
      <Button href="/" sx={menuRow}>
        <SchoolOutlined fontSize="small" />
        {t('shell.learnerSite')}
      </Button>
      <LanguagePicker sx={menuRow} />
      <Box sx={account}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography noWrap sx={{ fontWeight: 700 }}>
            <UserText>{user.name}</UserText>
          </Typography>
          <Typography noWrap variant="body2" color="textSecondary">
            {common.roles[user.role]}
          </Typography>
        </Box>
        <Tooltip title={t('shell.logout')}>
          <IconButton onClick={signOut}>
            <LogoutRounded fontSize="small" />
          </IconButton>
        </Tooltip>
      </Box>
    </Stack>
  );
}
