import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { ToneName } from './icon-tile';

interface Props {
  tone: ToneName;
  children: ReactNode;
  actions?: ReactNode;
}

/** A message that stays on the page. An error is read out at once. */
export function Callout({ tone, children, actions }: Props): ReactNode {
  return (
    <Box
      role={tone === 'error' ? 'alert' : 'status'}
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        pl: 2,
        pr: actions ? 0.5 : 2,
        borderRadius: 1.75,
        bgcolor: `${tone}.soft`,
        color: `${tone}.ink`,
        typography: 'body2',
        '& .MuiButtonBase-root': { color: 'inherit', flex: 'none' },
      }}
    >
      <Box sx={{ flex: 1, py: 1.5 }}>{children}</Box>
      {actions}
    </Box>
  );
}
