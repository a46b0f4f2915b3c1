import NotificationsNoneRounded from '@mui/icons-material/NotificationsNoneRounded';
import { Box, IconButton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import { unreadQuery } from '../../lib/unread';

const MOST_COUNTED = 99;

const badge = {
  position: 'absolute',
  top: 3,
  left: 21,
  minWidth: 18,
  px: 0.5,
  borderRadius: 9,
  fontSize: '0.75rem',
  fontWeight: 800,
  lineHeight: 1.5,
  whiteSpace: 'nowrap',
  color: 'error.contrastText',
  bgcolor: 'error.main',
};

export function Bell(): ReactNode {
  const { t } = useWording();
  const { data: count = 0 } = useQuery(unreadQuery);
  return (
    <IconButton
      component={Link}
      to="/notifications"
      aria-label={count > 0 ? t('shell.unread', { count }) : t('shell.notifications')}
    >
      <NotificationsNoneRounded />
      {count > 0 && (
        <Box component="span" sx={badge}>
          {count > MOST_COUNTED ? `${MOST_COUNTED}+` : count}
        </Box>
      )}
    </IconButton>
  );
}
