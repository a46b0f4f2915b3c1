import CloudOffRounded from '@mui/icons-material/CloudOffRounded';
import { Box, Button, CircularProgress, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { bootWording } from '../lib/i18n/i18n';
import { IconTile, type ToneName } from './icon-tile';

const centred = {
  display: 'grid',
  justifyItems: 'center',
  alignContent: 'center',
  textAlign: 'center',
  gap: 1.5,
  px: 2,
  py: 7,
};

export function Loading({ label }: { label?: string }): ReactNode {
  return (
    <Box sx={{ ...centred, minHeight: '50dvh' }}>
      <CircularProgress aria-label={label ?? bootWording().loading} sx={{ color: 'primary.ink' }} />
      {label && <Typography color="textSecondary">{label}</Typography>}
    </Box>
  );
}

interface NoticeProps {
  icon: ReactNode;
  tone?: ToneName;
  title: string;
  /** `h1` when this is all that the page shows. */
  heading?: 'h1' | 'h2';
  text?: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

/** Stands where content would: there is none, it is closed, or it failed. */
export function Notice({
  icon,
  tone,
  title,
  heading = 'h2',
  text,
  children,
}: NoticeProps): ReactNode {
  return (
    <Box sx={centred}>
      <IconTile tone={tone} size={72}>
        {icon}
      </IconTile>
      <Typography variant="h2" component={heading} sx={{ mt: 1 }}>
        {title}
      </Typography>
      {text && (
        <Typography color="textSecondary" sx={{ maxWidth: 460 }}>
          {text}
        </Typography>
      )}
      {children && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1.5, mt: 1 }}>
          {children}
        </Box>
      )}
    </Box>
  );
}

interface FailedProps extends Pick<NoticeProps, 'title' | 'heading' | 'children'> {
  error: Error;
  retry: () => unknown;
}

export function Failed({ error, retry, children, ...notice }: FailedProps): ReactNode {
  return (
    <Notice icon={<CloudOffRounded />} tone="error" text={error.message} {...notice}>
      <Button variant="contained" onClick={() => retry()}>
        {bootWording().retry}
      </Button>
      {children}
    </Notice>
  );
}

/** Stands for what is being fetched: a spinner, or else why it has not come. */
export function Pending({
  error,
  ...failed
}: Omit<FailedProps, 'error'> & { error: Error | null }): ReactNode {
  return error ? <Failed error={error} {...failed} /> : <Loading />;
}

/** The whole window, for a state that shows without the shell. */
export function FullPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box component="main" sx={{ display: 'grid', placeItems: 'center', minHeight: '100dvh' }}>
      {children}
    </Box>
  );
}
