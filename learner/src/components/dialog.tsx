import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, Dialog as MuiDialog, IconButton, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useDialogLayer } from '../lib/dialog-stack';
import { useWording } from '../lib/i18n/use-wording';

const WIDTH = 600;

interface Props {
  title: ReactNode;
  onClose: () => void;
  children: ReactNode;
  actions?: ReactNode;
}

/** Open for as long as it is rendered. Escape closes only the topmost. */
export function Dialog({ title, onClose, children, actions }: Props): ReactNode {
  const { t } = useWording();
  const titleId = useId();
  const zIndex = useDialogLayer();
  return (
    <MuiDialog
      open
      onClose={onClose}
      aria-labelledby={titleId}
      style={{ zIndex }}
      slotProps={{
        container: { sx: { alignItems: { xs: 'flex-end', sm: 'center' } } },
        paper: {
          elevation: 0,
          sx: {
            m: 0,
            width: WIDTH,
            maxWidth: '100%',
            maxHeight: '90dvh',
            borderRadius: { xs: '20px 20px 0 0', sm: '20px' },
          },
        },
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, pl: 3, pr: 1.5, py: 1.5 }}>
        <Typography id={titleId} variant="h2" sx={{ flex: 1 }}>
          {title}
        </Typography>
        <IconButton aria-label={t('shell.closeDialog')} onClick={onClose}>
          <CloseRounded />
        </IconButton>
      </Box>
      {/* Focusable, so that long content scrolls by keyboard. */}
      <Box
        tabIndex={0}
        sx={{
          px: 3,
          pb: actions ? 1 : 3,
          overflowY: 'auto',
          '&:focus-visible': { outlineOffset: -3 },
        }}
      >
        {children}
      </Box>
      {actions && (
        <Box
          sx={{
            display: 'flex',
            gap: 1.5,
            justifyContent: 'flex-end',
            px: 3,
            pt: 2,
            pb: 3,
            '& > *': { flex: { xs: 1, sm: 'none' } },
          }}
        >
          {actions}
        </Box>
      )}
    </MuiDialog>
  );
}
