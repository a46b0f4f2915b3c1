import { Box, Button, Paper, Skeleton, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import { Failed } from '../states';
import { bootWording } from '../../lib/i18n/i18n';
import { useWording } from '../../lib/i18n/use-wording';

interface Props {
  title: string;
  lead?: string;
  /** Where the whole list is. */
  seeAll?: string;
  children: ReactNode;
}

export function CatalogueSection({ title, lead, seeAll, children }: Props): ReactNode {
  const { t } = useWording();
  const id = useId();
  return (
    <Box component="section" aria-labelledby={id} sx={{ mt: { xs: 3, sm: 4 } }}>
      <Box sx={{ display: 'flex', alignItems: 'center', minHeight: 48, mb: 0.5 }}>
        <Typography id={id} variant="h2" sx={{ flex: 1 }}>
          {title}
        </Typography>
        {seeAll && (
          <Button component={Link} to={seeAll} aria-describedby={id} sx={{ mr: -1.5 }}>
            {t('home.seeAll')}
          </Button>
        )}
      </Box>
      {lead && (
        <Typography color="textSecondary" sx={{ mt: -1, mb: 1.5 }}>
          {lead}
        </Typography>
      )}
      {children}
    </Box>
  );
}

export function NothingHere({ children }: { children: ReactNode }): ReactNode {
  return (
    <Paper sx={{ p: 2.5, borderStyle: 'dashed', bgcolor: 'transparent' }}>
      <Typography color="textSecondary">{children}</Typography>
    </Paper>
  );
}

interface AwaitedProps {
  failure: string;
  query: Pick<UseQueryResult, 'error'> & { refetch: () => unknown };
}

/** Stands in for a section's cards until they have come. */
export function Awaited({ failure, query }: AwaitedProps): ReactNode {
  if (query.error) return <Failed title={failure} error={query.error} retry={query.refetch} />;
  return (
    <Skeleton
      component="output"
      aria-label={bootWording().loading}
      variant="rounded"
      height={130}
      sx={{ borderRadius: 2.5 }}
    />
  );
}
