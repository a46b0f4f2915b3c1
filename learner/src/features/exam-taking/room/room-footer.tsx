import AppsRounded from '@mui/icons-material/AppsRounded';
import ArrowBackRounded from '@mui/icons-material/ArrowBackRounded';
import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';

export interface End {
  label: string;
  onPress: () => void;
}

interface Props {
  /** Here they stay in sight, and never move an option from under a finger. */
  notices: ReactNode;
  previous?: () => void;
  next?: () => void;
  end: End;
  answered: number;
  total: number;
  onOpenPanel: () => void;
}

export function RoomFooter({
  notices,
  previous,
  next,
  end,
  answered,
  total,
  onOpenPanel,
}: Props): ReactNode {
  const t = useNamespace('exams');
  return (
    <Box
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        borderTop: 1.5,
        borderColor: 'divider',
        bgcolor: 'background.default',
      }}
    >
      {notices}
      <Box
        sx={{ display: 'flex', gap: 1, maxWidth: 720, mx: 'auto', px: { xs: 2, sm: 3 }, py: 1.5 }}
      >
        <Button
          variant="outlined"
          aria-label={t('room.previous')}
          disabled={!previous}
          onClick={previous}
          sx={{ flex: { xs: 'none', sm: 1 }, minWidth: 52, px: 0, gap: 1 }}
        >
          <ArrowBackRounded />
          <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
            {t('room.previous')}
          </Box>
        </Button>
        <Button
          variant="outlined"
          aria-label={t('room.openPanel', { answered, total })}
          startIcon={<AppsRounded />}
          onClick={onOpenPanel}
          sx={{ display: { md: 'none' }, flex: 'none', px: 1.5 }}
        >
          {answered}/{total}
        </Button>
        <Button variant="contained" onClick={next ?? end.onPress} sx={{ flex: 1, px: 1 }}>
          {next ? t('room.next') : end.label}
        </Button>
      </Box>
    </Box>
  );
}
