import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import ErrorRounded from '@mui/icons-material/ErrorRounded';
import InfoRounded from '@mui/icons-material/InfoRounded';
import { Box, IconButton, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { useStore } from '../../lib/store';
import { dismissToast, toasts } from '../../lib/toast';

const ICONS = { success: CheckCircleRounded, info: InfoRounded, error: ErrorRounded };

export function Toasts(): ReactNode {
  const { t } = useWording();
  return (
    <Box
      aria-live="polite"
      sx={{
        position: 'fixed',
        top: 72,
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
              pl: 1.75,
              pr: 0.5,
              py: 0.5,
              borderRadius: 2,
              boxShadow: '0 10px 30px rgb(0 0 0 / 16%)',
              animation: 'arrive 160ms',
            }}
          >
            <Icon sx={{ color: `${tone}.ink` }} />
            <Typography variant="body2" sx={{ py: 0.75, fontWeight: 700 }}>
              {message}
            </Typography>
            <IconButton
              aria-label={t('shell.dismiss')}
              onClick={() => dismissToast(id)}
              sx={{ pointerEvents: 'auto' }}
            >
              <CloseRounded fontSize="small" />
            </IconButton>
          </Paper>
        );
      })}
    </Box>
  );
}
