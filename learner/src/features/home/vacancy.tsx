import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { IconTile } from '../../components/icon-tile';

interface Props {
  icon: ReactNode;
  title: string;
  text: string;
  next?: { label: string; to: string };
}

/** Stands in a section that has nothing to show yet, and says what to do about it. */
export function Vacancy({ icon, title, text, next }: Props): ReactNode {
  return (
    <Paper
      sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2, p: { xs: 2, sm: 3 } }}
    >
      <IconTile tone="secondary" size={52}>
        {icon}
      </IconTile>
      <Box sx={{ flex: '99 1 200px' }}>
        <Typography variant="h3">{title}</Typography>
        <Typography color="textSecondary">{text}</Typography>
      </Box>
      {next && (
        <Button variant="outlined" component={Link} to={next.to} sx={{ flex: 'auto' }}>
          {next.label}
        </Button>
      )}
    </Paper>
  );
}
