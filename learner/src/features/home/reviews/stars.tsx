import StarBorderRounded from '@mui/icons-material/StarBorderRounded';
import StarRounded from '@mui/icons-material/StarRounded';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';

export const RATINGS = [1, 2, 3, 4, 5];

export function Star({ lit, size }: { lit: boolean; size: number }): ReactNode {
  const Icon = lit ? StarRounded : StarBorderRounded;
  return <Icon sx={{ fontSize: size, color: lit ? 'warning.ink' : 'text.secondary' }} />;
}

export function Stars({ rating }: { rating: number }): ReactNode {
  const t = useNamespace('home');
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- five icons that are read as one picture
    <Box role="img" aria-label={t('reviews.stars', { count: rating })} sx={{ display: 'flex' }}>
      {RATINGS.map((star) => (
        <Star key={star} lit={star <= rating} size={24} />
      ))}
    </Box>
  );
}
