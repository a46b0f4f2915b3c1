import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, Button, Dialog, IconButton, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useWording } from '../providers/wording';
import { UserText } from './user-text';

interface ConfirmDialogProps {
  title: string;
  text: string;
  /** The label of the button that cannot be undone. */
  action: string;
  busy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { title, text, action, busy, onConfirm, onClose } = props;
  const { t } = useWording();
  const id = useId();
  return (
    <Dialog open onClose={onClose} aria-labelledby={`${id}-title`} aria-describedby={`${id}-text`}>
      <Box sx={{ p: 3 }}>
        <Typography id={`${id}-title`} variant="h2" sx={{ pr: 4, fontSize: '1.25rem' }}>
          <UserText>{title}</UserText>
        </Typography>
        <IconButton
          aria-label={t('action.closeDialog')}
          onClick={onClose}
          sx={{ position: 'absolute', top: 12, right: 12 }}
        >
          <CloseRounded />
        </IconButton>
        <Typography id={`${id}-text`} color="textSecondary" sx={{ mt: 1.5 }}>
          {text}
        </Typography>
        <Box sx={{ display: 'flex', justifyContent: 'flex-end', gap: 1, mt: 3 }}>
          <Button variant="outlined" onClick={onClose}>
            {t('action.cancel')}
          </Button>
          <Button variant="contained" color="error" loading={busy} onClick={onConfirm}>
            {action}
          </Button>
        </Box>
      </Box>
    </Dialog>
  );
}
