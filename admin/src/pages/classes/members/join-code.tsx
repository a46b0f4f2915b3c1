import { CLASS_CODE_LENGTH } from '@hangil/shared/classes/constants';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const HALF = CLASS_CODE_LENGTH / 2;

/** In two halves, to be read out. */
export function JoinCode({ code, size }: { code: string; size: string }): ReactNode {
  return (
    <Box
      component="p"
      translate="no"
      sx={{ m: 0, fontSize: size, fontWeight: 800, lineHeight: 1.2, letterSpacing: '0.06em' }}
      style={{ whiteSpace: 'nowrap' }}
    >
      {code.slice(0, HALF)}-{code.slice(HALF)}
    </Box>
  );
}
