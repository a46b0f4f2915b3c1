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
  /** In place of "Cancel", where the action itself is to cancel something. */
  dismissal?: string;
  color?: 'error' | 'primary';
  busy: boolean;
  disabled?: boolean;
  children?: ReactNode;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const {
    title,
    text,
    action,
    dismissal,
    color = 'error',
    busy,
    disabled,
    onConfirm,
    onClose,
    children,
  } = props;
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
        {children && (
          <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, mt: 2.5 }}>
            {children}
          </Box>
        )}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', gap: 1, mt: 3 }}>
          <Button variant="outlined" onClick={onClose}>
            {dismissal ?? t('action.cancel')}
          </Button>
          <Button
            variant="contained"
            color={color}
            disabled={disabled}
            loading={busy}
            onClick={onConfirm}
          >
            {action}
          </Button>
        </Box>
      </Box>
    </Dialog>
  );
}
