import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, IconButton, Typography } from '@mui/material';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { Link } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import type { Deck } from '../../lib/study/deck';
import { counterOf, type Run, shareDone } from '../../lib/study/run';
import type { ToneName } from '../icon-tile';
import { gutter } from '../page';
import { ProgressBar } from '../progress-bar';
import { UnsentAnswers } from './unsent-answers';

const column = { ...gutter, width: 1, maxWidth: 720, mx: 'auto' };

interface Props {
  deck: Deck;
  /** While it is under way, the bar shows how far it has got. */
  run?: Run;
  /** A `StudyBody` and a `StudyActions`. */
  children: ReactNode;
}

/** One task, a progress bar and a way out. */
export function StudyFrame({ deck, run, children }: Props): ReactNode {
  const { t } = useWording();
  return (
    <Box
      component="main"
      sx={{ display: 'flex', flexDirection: 'column', minHeight: '100dvh', overflowX: 'clip' }}
    >
      <Box
        sx={{
          ...column,
          display: 'flex',
          alignItems: 'center',
          gap: 1.5,
          pt: { xs: 1, sm: 3 },
          pb: 0.5,
        }}
      >
        <IconButton
          component={Link}
          to={deck.home}
          aria-label={t('study.leave')}
          sx={{ ml: -1.25 }}
        >
          <CloseRounded />
        </IconButton>
        {run ? (
          <>
            <ProgressBar share={shareDone(run)} label={t('study.progress')} />
            <Typography
              variant="body2"
              color="textSecondary"
              sx={{
                minWidth: '4ch',
                textAlign: 'right',
                fontWeight: 800,
                fontVariantNumeric: 'tabular-nums',
              }}
            >
              {counterOf(run)}
            </Typography>
          </>
        ) : (
          <Typography noWrap color="textSecondary" sx={{ fontWeight: 800 }}>
            {deck.name}
          </Typography>
        )}
      </Box>
      <Box sx={{ ...column, '&:empty': { display: 'none' } }}>
        <UnsentAnswers />
      </Box>
      {children}
    </Box>
  );
}

export function StudyBody({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        ...column,
        flex: 1,
        display: 'flex',
        flexDirection: 'column',
        justifyContent: { sm: 'center' },
        gap: 2,
        py: { xs: 1.5, sm: 3 },
        animation: 'arrive 180ms',
      }}
    >
      {children}
    </Box>
  );
}

/** What the card asks. With no field to go to, the focus comes here, where it is read out. */
export function Task({
  takesFocus,
  children,
}: {
  takesFocus?: boolean;
  children: ReactNode;
}): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (takesFocus) heading.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  return (
    <Typography ref={heading} tabIndex={-1} variant="h3" component="h1">
      {children}
    </Typography>
  );
}

interface ActionsProps {
  tone?: ToneName;
  message?: ReactNode;
  children: ReactNode;
}

/** The second half of a double tap would land on the next card's button, and answer it. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail === 2) event.stopPropagation();
}

/** Stays under the thumb, and above the keyboard. */
export function StudyActions({ tone, message, children }: ActionsProps): ReactNode {
  return (
    <Box
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 2,
        borderTop: 1.5,
        borderColor: tone ? 'transparent' : 'divider',
        bgcolor: tone ? `${tone}.soft` : 'background.default',
      }}
    >
      <Box sx={{ ...column, py: { xs: 1.5, sm: 3 } }}>
        <div aria-live="polite">{message}</div>
        <Box
          onClickCapture={ignoreSecondTap}
          sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flex: 'auto' } }}
        >
          {children}
        </Box>
      </Box>
    </Box>
  );
}
