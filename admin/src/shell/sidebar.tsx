import { CONTENT_KINDS } from '@hangil/shared/content/constants';
import { IMPORT_PATHS } from '../pages/import/importer';
import type { SvgIconComponent } from '@mui/icons-material';
import FlagOutlined from '@mui/icons-material/FlagOutlined';
import HomeOutlined from '@mui/icons-material/HomeOutlined';
import LogoutRounded from '@mui/icons-material/LogoutRounded';
import RateReviewOutlined from '@mui/icons-material/RateReviewOutlined';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box, Button, Divider, IconButton, Stack, Tooltip, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { UserText } from '../components/user-text';
import { MARKING_PATH, REPORTS_PATH } from '../pages/teaching/paths';
import { mayOpen } from '../providers/auth-provider';
import { signOut, useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { consoleResources } from '../resources/console-resources';
import { Brand } from './brand';
import { LanguagePicker } from './language-picker';

interface Entry {
  to: string;
  label: string;
  Icon: SvgIconComponent;
}

const row = {
  justifyContent: 'flex-start',
  gap: 1.5,
  color: 'text.secondary',
  '&[aria-current]': { color: 'primary.main', bgcolor: 'primary.light' },
};

interface SidebarProps {
  onNavigate?: () => void;
  /** Stands beside the school's name. */
  children?: ReactNode;
}

export function Sidebar({ onNavigate, children }: SidebarProps): ReactNode {
  const { t, common } = useWording();
  const user = useUser();
  const entries: Entry[] = [
    { to: '/', label: t('home.title'), Icon: HomeOutlined },
    ...consoleResources
      .filter(({ name }) => mayOpen(user.role, name))
      .map(({ name, icon }) => ({
        to: `/${name}`,
        label: t(`resources.${name}.name`),
        Icon: icon,
      })),
    { to: MARKING_PATH, label: t('marking.title'), Icon: RateReviewOutlined },
    { to: REPORTS_PATH, label: t('reports.title'), Icon: FlagOutlined },
    ...[...CONTENT_KINDS, 'exam' as const].map((kind) => ({
      to: IMPORT_PATHS[kind],
      label: t(`imports.${kind}.title`),
      Icon: UploadFileOutlined,
    })),
  ];

  return (
    <Stack useFlexGap spacing={0.25} sx={{ minHeight: '100%', p: 1.5 }}>
      <Box sx={{ display: 'flex', minHeight: 44, pl: 1, my: { md: 2.5 }, mb: 2 }}>
        <Brand />
        {children}
      </Box>
      <Stack component="nav" aria-label={t('shell.menu')} spacing={0.25} sx={{ flex: 1 }}>
        {entries.map(({ to, label, Icon }) => (
          <Button
            key={to}
            component={NavLink}
            to={to}
            end={to === '/'}
            onClick={onNavigate}
            sx={row}
          >
            <Icon fontSize="small" />
            {label}
          </Button>
        ))}
      </Stack>
      <Button href="/" sx={row}>
        <SchoolOutlined fontSize="small" />
        {t('shell.learnerSite')}
      </Button>
      <LanguagePicker sx={row} />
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
