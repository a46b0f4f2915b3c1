import LogoutRounded from '@mui/icons-material/LogoutRounded';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Box, Button, Divider, IconButton, Stack, Tooltip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { UserText } from '../components/user-text';
import { signOut, useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { Brand } from './brand';
import { LanguagePicker } from './language-picker';
import { MainMenu, menuRow } from './main-menu';

interface SidebarProps {
  onNavigate?: () => void;
  /** Stands beside the school's name. */
  children?: ReactNode;
}

export function Sidebar({ onNavigate, children }: SidebarProps): ReactNode {
  const { t, common } = useWording();
  const user = useUser();
  return (
    <Stack useFlexGap spacing={0.25} sx={{ minHeight: '100%', p: 1.5 }}>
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
      <Divider sx={{ my: 1 }} />
      <Box sx={{ display: 'flex', alignItems: 'center', pl: 1.5 }}>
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
