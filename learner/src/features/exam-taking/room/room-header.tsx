import type { ShownPaper } from '@hangil/shared/exams/attempt';
import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, IconButton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { gutter } from '../../../components/page';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';

interface Props {
  paper: ShownPaper;
  section?: string;
  onLeave: () => void;
  children: ReactNode;
}

export function RoomHeader({ paper, section, onLeave, children }: Props): ReactNode {
  const t = useNamespace('exams');
  const { language } = useWording();
  return (
    <Box
      sx={{
        ...gutter,
        position: 'sticky',
        top: 0,
        zIndex: 2,
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        minHeight: 56,
        borderBottom: 1.5,
        borderColor: 'divider',
        bgcolor: 'background.default',
      }}
    >
      <IconButton aria-label={t('leave.title')} onClick={onLeave} sx={{ ml: -1.25 }}>
        <CloseRounded />
      </IconButton>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography component="h1" noWrap sx={{ fontWeight: 800, lineHeight: 1.3 }}>
          {paper.translations.name[language] ?? paper.name}
        </Typography>
        <Typography variant="body2" noWrap color="textSecondary">
          {section}
        </Typography>
      </Box>
      {children}
    </Box>
  );
}
