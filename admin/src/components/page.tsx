import ArrowBackRounded from '@mui/icons-material/ArrowBackRounded';
import { Box, Link, Typography } from '@mui/material';
import { type ReactNode, useEffect } from 'react';
import { Link as RouterLink } from 'react-router';
import { useBrand } from '../providers/site';
import { UserText } from './user-text';

export interface Place {
  to: string;
  label: string;
}

interface PageProps {
  title: string;
  intro?: ReactNode;
  back?: Place;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, intro, back, actions, children }: PageProps): ReactNode {
  const { name } = useBrand();
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);

  return (
    <>
      {back && (
        <Link
          component={RouterLink}
          to={back.to}
          color="textSecondary"
          sx={{ display: 'inline-flex', alignItems: 'center', gap: 0.75, minHeight: 44, mt: -1.5 }}
        >
          <ArrowBackRounded fontSize="small" />
          <Box component="span" sx={{ fontWeight: 700, overflowWrap: 'anywhere' }}>
            <UserText>{back.label}</UserText>
          </Box>
        </Link>
      )}
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: intro ? 'flex-start' : 'center',
          gap: 2,
          // As tall as a button, so that titles stand at one height from page to page.
          minHeight: 44,
          mb: 3,
        }}
      >
        <Box sx={{ flex: intro ? '1 1 280px' : '1 1 auto', minWidth: 0 }}>
          <Typography variant="h1">
            <UserText>{title}</UserText>
          </Typography>
          {intro && <Box sx={{ color: 'text.secondary', mt: 0.75 }}>{intro}</Box>}
        </Box>
        {actions && (
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
            {actions}
          </Box>
        )}
      </Box>
      {children}
    </>
  );
}
