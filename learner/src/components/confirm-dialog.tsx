import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Dialog } from './dialog';

interface Props {
  title: string;
  text: string;
  keep: string;
  confirm: string;
  busy: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ConfirmDialog(props: Props): ReactNode {
  const { title, text, keep, confirm, busy, onConfirm, onClose } = props;
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button variant="outlined" onClick={onClose}>
            {keep}
          </Button>
          <Button variant="contained" color="error" loading={busy} onClick={onConfirm}>
            {confirm}
          </Button>
        </>
      }
    >
      <Typography>{text}</Typography>
    </Dialog>
  );
}
