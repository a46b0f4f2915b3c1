import { Paper, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';

/** Days are the learner's own, as the server counts them, so the device's time zone must not move them. */
export function dayFormat(
  locale: string,
  options: Intl.DateTimeFormatOptions,
): (day: string) => string {
  const format = new Intl.DateTimeFormat(locale, {
    ...options,
    timeZone: 'UTC',
  });
  return (day) => format.format(new Date(day));
}

interface Props {
  title: string;
  caption: string;
  children: ReactNode;
}

export function Chart({ title, caption, children }: Props): ReactNode {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} sx={{ minWidth: 0, p: 2 }}>
      <Typography id={id} variant="h3" component="h2">
        {title}
      </Typography>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
        {caption}
      </Typography>
      {children}
    </Paper>
  );
}
