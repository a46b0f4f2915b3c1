import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** One whose value is empty is left out. */
export type Line = [label: string, value: string | false | null | undefined];

const line = { display: 'flex', justifyContent: 'space-between', alignItems: 'baseline', gap: 2 };

/** Labels and values as on a bill, with the total under a rule. */
export function Lines({ lines, total }: { lines: Line[]; total?: Line }): ReactNode {
  return (
    <Box component="dl" sx={{ display: 'grid', gap: 1, m: 0 }}>
      {lines
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Box key={label} sx={line}>
            <Typography component="dt" color="textSecondary" sx={{ flex: 'none', maxWidth: '58%' }}>
              {label}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 700, textAlign: 'right' }}>
              {value}
            </Typography>
          </Box>
        ))}
      {total && (
        <Box sx={{ ...line, borderTop: 1, borderColor: 'divider', pt: 1.25, mt: 0.25 }}>
          <Typography component="dt" sx={{ fontWeight: 800 }}>
            {total[0]}
          </Typography>
          <Typography component="dd" variant="h2">
            {total[1]}
          </Typography>
        </Box>
      )}
    </Box>
  );
}
