import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Callout } from '../../components/callout';
import { bootWording } from '../../lib/i18n/i18n';

/** A line under a section about the learner's own part in it, and what they can do. */
export function OwnRow({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, rowGap: 1 }}>
      <Typography color="textSecondary" aria-live="polite">
        {text}
      </Typography>
      {children}
    </Box>
  );
}

export function OwnRowFailed({ error, retry }: { error: Error; retry: () => unknown }): ReactNode {
  return (
    <Callout
      tone="warning"
      actions={<Button onClick={() => retry()}>{bootWording().retry}</Button>}
    >
      {error.message}
    </Callout>
  );
}
