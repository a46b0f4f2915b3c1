import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import ErrorRounded from '@mui/icons-material/ErrorRounded';
import InfoRounded from '@mui/icons-material/InfoRounded';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useStore } from '../../lib/store';
import { toasts } from '../../lib/toast';

const ICONS = { success: CheckCircleRounded, info: InfoRounded, error: ErrorRounded };

/** They close by themselves, and a tap goes through them to the bar beneath. */
export function Toasts(): ReactNode {
  return (
    <Box
      aria-live="polite"
      sx={{
        position: 'fixed',
        top: { xs: 6, sm: 72 },
        right: 12,
        zIndex: 'snackbar',
        display: 'grid',
        justifyItems: 'end',
        gap: 1,
        maxWidth: 'min(420px, 100% - 24px)',
        pointerEvents: 'none',
      }}
    >
      {useStore(toasts).map(({ id, tone, message }) => {
        const Icon = ICONS[tone];
        return (
          <Paper
            key={id}
            role={tone === 'error' ? 'alert' : 'status'}
            sx={{
              display: 'flex',
              alignItems: 'center',
              gap: 1.25,
              px: 1.75,
              py: 0.875,
              borderRadius: 2,
              boxShadow: '0 10px 30px rgb(0 0 0 / 16%)',
              animation: 'arrive 160ms',
            }}
          >
            <Icon sx={{ color: `${tone}.ink` }} />
            <Typography variant="body2" sx={{ py: 0.75, fontWeight: 700 }}>
              {message}
            </Typography>
          </Paper>
        );
      })}
    </Box>
  );
}
