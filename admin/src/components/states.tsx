import type { SvgIconComponent } from '@mui/icons-material';
import CloudOffRounded from '@mui/icons-material/CloudOffRounded';
import { Avatar, Box, Button, CircularProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../providers/wording';

const centred = {
  alignItems: 'center',
  textAlign: 'center',
  textWrap: 'balance',
  px: 2,
  py: 7,
} as const;

export function Loading({ label }: { label?: string }): ReactNode {
  const { t } = useWording();
  return (
    <Stack component="output" spacing={2} sx={centred}>
      <CircularProgress size={28} aria-hidden />
      <Typography component="span" color="textSecondary">
        {label ?? t('state.loading')}
      </Typography>
    </Stack>
  );
}

interface NoticeProps {
  icon: SvgIconComponent;
  title: string;
  text: string;
  /** It is all that the page has, so its title is the page's. */
  alone?: boolean;
  /** What to do next. */
  children?: ReactNode;
}

/** Stands in for content that is not there. */
export function Notice({ icon: Icon, title, text, alone, children }: NoticeProps): ReactNode {
  return (
    <Stack useFlexGap spacing={1} sx={centred}>
      <Avatar
        sx={{ width: 56, height: 56, mb: 1, bgcolor: 'primary.light', color: 'primary.main' }}
      >
        <Icon />
      </Avatar>
      <Typography variant="h2" component={alone ? 'h1' : 'h2'}>
        {title}
      </Typography>
      <Typography color="textSecondary" sx={{ maxWidth: 440 }}>
        {text}
      </Typography>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          justifyContent: 'center',
          gap: 1,
          mt: 1.5,
          '&:empty': { display: 'none' },
        }}
      >
        {children}
      </Box>
    </Stack>
  );
}

interface FailedProps {
  title: string;
  error: Error;
  retry: () => unknown;
}

export function Failed({ title, error, retry }: FailedProps): ReactNode {
  const { t } = useWording();
  return (
    <Notice icon={CloudOffRounded} title={title} text={error.message}>
      <Button variant="contained" onClick={() => void retry()}>
        {t('action.retry')}
      </Button>
    </Notice>
  );
}
