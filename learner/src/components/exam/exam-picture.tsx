import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useCopy } from '../../lib/exam/media-copies';

export function ExamPicture({ link, label }: { link: string; label: string }): ReactNode {
  return (
    <Box
      component="img"
      src={useCopy(link)}
      alt={label}
      // Papers are drawn in black on nothing, which a dark page would swallow.
      sx={{
        display: 'block',
        maxWidth: 1,
        mx: 'auto',
        borderRadius: 1,
        bgcolor: '#fff',
        color: '#000',
      }}
    />
  );
}
