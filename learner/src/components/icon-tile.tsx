import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export type ToneName = 'primary' | 'secondary' | 'success' | 'error' | 'warning' | 'info';

interface Props {
  tone?: ToneName;
  size?: number;
  children: ReactNode;
}

/** A decorative icon or letter on a pale square. */
export function IconTile({ tone = 'primary', size = 48, children }: Props): ReactNode {
  return (
    <Box
      aria-hidden
      component="span"
      sx={{
        display: 'grid',
        placeItems: 'center',
        flex: 'none',
        width: size,
        height: size,
        borderRadius: '30%',
        fontSize: size * 0.5,
        fontWeight: 800,
        lineHeight: 1,
        color: `${tone}.ink`,
        bgcolor: `${tone}.soft`,
        '& svg': { fontSize: size * 0.55 },
      }}
    >
      {children}
    </Box>
  );
}
