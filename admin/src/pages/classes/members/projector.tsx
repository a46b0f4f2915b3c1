import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, Dialog, IconButton, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useGetOne } from 'react-admin';
import { QrCode } from '../../../components/qr-code';
import { UserText } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';
import type { ClassProps } from '../queries';
import { JoinCode } from './join-code';

const RECOUNT_MS = 5000;

interface ProjectorProps extends ClassProps {
  link: string;
  onClose: () => void;
}

/** Covers the page, so that a room sees the code and nobody's marks or plan. */
export function Projector({ record, link, onClose }: ProjectorProps): ReactNode {
  const { t } = useWording();
  const titleId = useId();
  const { data: now = record } = useGetOne<ClassProps['record']>(
    'classes',
    { id: record.id },
    { refetchInterval: RECOUNT_MS },
  );
  return (
    <Dialog
      open
      fullScreen
      onClose={onClose}
      aria-labelledby={titleId}
      slotProps={{ paper: { sx: { width: '100%', m: 0, border: 0, borderRadius: 0 } } }}
    >
      <IconButton
        aria-label={t('action.closeDialog')}
        onClick={onClose}
        sx={{ position: 'absolute', top: 12, right: 12 }}
      >
        <CloseRounded />
      </IconButton>
      <Box
        sx={{
          display: 'flex',
          flexDirection: { xs: 'column', md: 'row' },
          alignItems: 'center',
          gap: { xs: 2, md: '3vw' },
          m: 'auto',
          p: 2,
          textAlign: { xs: 'center', md: 'left' },
        }}
      >
        <Box sx={{ flex: 'none', width: { xs: 'min(80vw, 50vh)', md: 'min(42vw, 85vh)' } }}>
          <QrCode text={link} title={t('joining.qr')} width="100%" />
        </Box>
        <Box sx={{ display: 'grid', gap: 2, maxWidth: { md: '48vw' }, overflowWrap: 'anywhere' }}>
          <Typography id={titleId} variant="h2" sx={{ fontSize: 'max(1.5rem, 3vw)' }}>
            <UserText>{record.name}</UserText>
          </Typography>
          <Typography color="textSecondary" sx={{ fontSize: 'max(1rem, 1.8vw)' }}>
            {t('joining.how', { address: `${location.host}/classes` })}
          </Typography>
          <JoinCode code={record.code} size="max(2.5rem, 6.2vw)" />
          <Typography component="output" sx={{ fontSize: 'max(1rem, 1.8vw)', fontWeight: 700 }}>
            {t('classes.memberCount', { count: now.members })}
          </Typography>
        </Box>
      </Box>
    </Dialog>
  );
}
