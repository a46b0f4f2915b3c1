import CancelRounded from '@mui/icons-material/CancelRounded';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { StudyItem } from '../../lib/study/deck';
import { useKeys } from '../../lib/use-keys';
import { SoundButton } from '../sound-button';

export function Feedback({ correct, item }: { correct: boolean; item: StudyItem }): ReactNode {
  const { t } = useWording();
  const Mark = correct ? CheckCircleRounded : CancelRounded;
  return (
    <Box
      sx={{ display: 'flex', alignItems: 'center', gap: 1.5, mb: 1.5, animation: 'arrive 160ms' }}
    >
      <Box sx={{ flex: 1 }}>
        <Typography
          variant="h3"
          component="p"
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 0.75,
            color: correct ? 'success.ink' : 'error.ink',
          }}
        >
          <Mark />
          {t(correct ? 'study.correct' : 'study.wrong')}
        </Typography>
        <Typography
          lang={item.term.language}
          sx={{ mt: 0.5, fontSize: '1.375rem', fontWeight: 700, lineHeight: 1.35 }}
        >
          {item.term.text}
        </Typography>
        <Typography lang={item.meaning.language}>{item.meaning.text}</Typography>
      </Box>
      <SoundButton sound={item.term} />
    </Box>
  );
}

interface GoOnProps {
  color?: 'primary' | 'success' | 'error';
  onClick: () => void;
  children: ReactNode;
}

/** The obvious next step. It takes the focus, so Enter goes on, though not an Enter still held down. */
export function GoOnButton({ color, onClick, children }: GoOnProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  useKeys({ Enter: onClick });
  return (
    <Button
      ref={button}
      variant="contained"
      size="large"
      color={color}
      onClick={onClick}
      onKeyDown={(event) => event.repeat && event.preventDefault()}
    >
      {children}
    </Button>
  );
}
