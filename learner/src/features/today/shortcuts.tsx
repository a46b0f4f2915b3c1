import AutoStoriesRounded from '@mui/icons-material/AutoStoriesRounded';
import GroupsRounded from '@mui/icons-material/GroupsRounded';
import InsightsRounded from '@mui/icons-material/InsightsRounded';
import { Box, Link, Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { IconTile } from '../../components/icon-tile';
import { linkCard, stretchedLink } from '../../components/link-card';
import { useWording } from '../../lib/i18n/use-wording';

const SHORTCUTS = [
  { label: 'mistakes.title', path: '/mistakes', Icon: AutoStoriesRounded, tone: 'error' },
  {
    label: 'profile.tabs.learning-progress',
    path: '/profile?tab=learning-progress',
    Icon: InsightsRounded,
    tone: 'info',
  },
] as const;

const CLASSES = {
  label: 'nav.classes',
  path: '/classes',
  Icon: GroupsRounded,
  tone: 'primary',
} as const;

export function Shortcuts({ withClasses }: { withClasses: boolean }): ReactNode {
  const { t } = useWording();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: { xs: 1.5, sm: 2 } }}>
      {[...SHORTCUTS, ...(withClasses ? [CLASSES] : [])].map(({ label, path, Icon, tone }) => (
        <Paper
          key={path}
          sx={{
            ...linkCard,
            '&:nth-of-type(3)': { gridColumn: 'span 2' },
            display: 'flex',
            alignItems: 'center',
            gap: 1.25,
            p: 1.25,
            fontWeight: 800,
            lineHeight: 1.25,
          }}
        >
          <IconTile tone={tone} size={40}>
            <Icon />
          </IconTile>
          <Link component={RouterLink} to={path} sx={stretchedLink}>
            {t(label)}
          </Link>
        </Paper>
      ))}
    </Box>
  );
}
