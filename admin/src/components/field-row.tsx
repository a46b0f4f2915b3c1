import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Short fields, side by side where there is room. */
export function FieldRow({
  least = 120,
  children,
}: {
  least?: number;
  children: ReactNode;
}): ReactNode {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${least}px, 100%), 1fr))`;
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: 1.5 }}>{children}</Box>;
}
