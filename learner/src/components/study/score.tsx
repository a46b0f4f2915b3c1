import { Box, CircularProgress, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface RingProps {
  part: number;
  whole: number;
  size: number;
}

/** `part` of `whole`, as a ring around the two figures. */
export function Ring({ part, whole, size }: RingProps): ReactNode {
  const label = `${part}/${whole}`;
  return (
    <Box
      sx={{ display: 'grid', placeItems: 'center', flex: 'none', '& > *': { gridArea: '1 / 1' } }}
    >
      <CircularProgress
        aria-hidden
        variant="determinate"
        value={100}
        size={size}
        thickness={4.5}
        sx={{ color: 'divider' }}
      />
      {part > 0 && (
        <CircularProgress
          aria-hidden
          variant="determinate"
          value={Math.min(1, part / whole) * 100}
          size={size}
          thickness={4.5}
          sx={{ color: 'success.ink', strokeLinecap: 'round' }}
        />
      )}
      <Box sx={{ fontSize: Math.min(size / 4.4, (size * 1.1) / label.length), fontWeight: 900 }}>
        {label}
      </Box>
    </Box>
  );
}

export function Score({
  title,
  text,
  ...ring
}: Omit<RingProps, 'size'> & { title: string; text: string }): ReactNode {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', textAlign: 'center', gap: 0.5, mb: 1 }}>
      <Ring {...ring} size={124} />
      <Typography variant="h1" sx={{ mt: 1 }}>
        {title}
      </Typography>
      <Typography color="textSecondary">{text}</Typography>
    </Box>
  );
}
