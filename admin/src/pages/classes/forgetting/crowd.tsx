import Person from '@mui/icons-material/Person';
import PersonOutlined from '@mui/icons-material/PersonOutlined';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const MOST_FIGURES = 30;

/** A figure for each learner, filled for those it is true of. A larger class is drawn to scale. */
export function Crowd({ some, of, label }: { some: number; of: number; label: string }): ReactNode {
  const figures = Math.min(Math.max(some, of), MOST_FIGURES);
  const filled = Math.ceil((some * figures) / Math.max(some, of));
  return (
    <div>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', ml: -0.5, '& svg': { mr: -0.5 } }}>
        {Array.from({ length: figures }, (_, at) =>
          at < filled ? (
            <Person key={at} color="error" />
          ) : (
            <PersonOutlined key={at} color="disabled" />
          ),
        )}
      </Box>
      <Box sx={{ fontSize: '0.875rem', color: 'text.secondary' }}>{label}</Box>
    </div>
  );
}
