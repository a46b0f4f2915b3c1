import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Page } from '../../components/page';

interface Props {
  title: string;
  lead?: string;
  children: ReactNode;
  /** The other ways on from here. */
  footer?: ReactNode;
}

export function AuthCard({ title, lead, children, footer }: Props): ReactNode {
  return (
    <Page width={540}>
      {/* On a phone the page is the card. */}
      <Paper
        sx={{
          p: { sm: 4.5 },
          borderWidth: { xs: 0, sm: 1.5 },
          bgcolor: { xs: 'transparent', sm: 'background.paper' },
        }}
      >
        <Typography variant="h1">{title}</Typography>
        <Typography color="textSecondary" sx={{ mt: 0.75, mb: 2.5 }}>
          {lead}
        </Typography>
        {children}
        {footer && (
          <Box
            sx={{
              display: 'flex',
              flexWrap: 'wrap',
              alignItems: 'center',
              justifyContent: 'center',
              mt: 1.5,
              color: 'text.secondary',
              '& .MuiButton-root': { px: 1 },
            }}
          >
            {footer}
          </Box>
        )}
      </Paper>
    </Page>
  );
}
