import { Avatar, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Excerpt } from '../components/excerpt';
import { useBrand } from '../providers/site';

const LONG_NAME = 16;

export function Brand(): ReactNode {
  const { name, icon } = useBrand();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, flex: 1, minWidth: 0 }}>
      {/* The initial shows if the school's icon does not load. */}
      <Avatar
        aria-hidden
        variant="rounded"
        src={icon}
        alt=""
        sx={{
          width: 30,
          height: 30,
          fontWeight: 800,
          color: 'primary.main',
          bgcolor: 'primary.light',
        }}
      >
        {name.charAt(0)}
      </Avatar>
      <Typography
        sx={{
          fontSize: name.length > LONG_NAME ? '1rem' : '1.1875rem',
          fontWeight: 800,
          lineHeight: 1.25,
          minWidth: 0,
        }}
      >
        <Excerpt>{name}</Excerpt>
      </Typography>
    </Box>
  );
}
