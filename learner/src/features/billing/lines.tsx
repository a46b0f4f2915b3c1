import { Box, Typography } from '@mui/material';
import { Fragment, type ReactNode } from 'react';

/** One whose value is empty is left out. */
export type Line = [label: string, value: string | false | null | undefined];

const rule = { borderTop: 1, borderColor: 'divider', pt: 1.25, mt: 0.25 };

/** Labels and values as on a bill, with the total under a rule. */
export function Lines({ lines, total }: { lines: Line[]; total?: Line }): ReactNode {
  return (
    <Box
      component="dl"
      sx={{ display: 'grid', gridTemplateColumns: 'fit-content(58%) 1fr', rowGap: 1, m: 0 }}
    >
      {lines
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label}>
            <Typography component="dt" color="textSecondary" sx={{ pr: 2, overflowWrap: 'normal' }}>
              {label}
            </Typography>
            <Typography component="dd" sx={{ fontWeight: 700, textAlign: 'right' }}>
              {value}
            </Typography>
          </Fragment>
        ))}
      {total && (
        <>
          <Typography component="dt" sx={{ ...rule, fontWeight: 800, lineHeight: 1.75 }}>
            {total[0]}
          </Typography>
          <Typography component="dd" variant="h2" sx={{ ...rule, textAlign: 'right' }}>
            {total[1]}
          </Typography>
        </>
      )}
    </Box>
  );
}
