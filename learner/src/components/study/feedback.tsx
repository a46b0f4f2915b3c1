import { explain } from '@hangil/shared/grading/explain';
import type { Grade, Note } from '@hangil/shared/grading/notes';
import CancelRounded from '@mui/icons-material/CancelRounded';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import LightbulbRounded from '@mui/icons-material/LightbulbRounded';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { StudyItem } from '../../lib/study/deck';
import { useKeys } from '../../lib/use-keys';
import { SoundButton } from '../sound-button';

const LOOKS = {
  correct: { Mark: CheckCircleRounded, color: 'success.ink' },
  wrong: { Mark: CancelRounded, color: 'error.ink' },
  retry: { Mark: LightbulbRounded, color: 'warning.ink' },
};

export function Explanation({ notes }: { notes: Note[] }): ReactNode {
  const { common } = useWording();
  return notes.map((note) => (
    <Typography key={note.code} sx={{ fontWeight: 700 }}>
      {explain(note, common.notes)}
    </Typography>
  ));
}

/** A verdict in words and a mark, and why. */
export function Verdict({
  grade,
  title,
  children,
}: {
  grade: Grade;
  title: string;
  children?: ReactNode;
}): ReactNode {
  const { Mark, color } = LOOKS[grade.verdict];
  return (
    <Box sx={{ display: 'grid', gap: 0.5, mb: 1.5, animation: 'arrive 160ms' }}>
      <Typography
        variant="h3"
        component="p"
        sx={{ display: 'flex', alignItems: 'center', gap: 0.75, color }}
      >
        <Mark />
        {title}
      </Typography>
      <Explanation notes={grade.notes} />
      {children}
    </Box>
  );
}

export function Hint({ grade }: { grade: Grade }): ReactNode {
  const { t } = useWording();
  return <Verdict grade={grade} title={t('study.retry')} />;
}

export function Feedback({
  grade,
  item,
  children,
}: {
  grade: Grade;
  item: StudyItem;
  children?: ReactNode;
}): ReactNode {
  const { t } = useWording();
  return (
    <Verdict grade={grade} title={t(grade.verdict === 'correct' ? 'study.correct' : 'study.wrong')}>
      {children}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Box sx={{ flex: 1 }}>
          <Typography
            lang={item.term.language}
            sx={{ fontSize: '1.375rem', fontWeight: 700, lineHeight: 1.35 }}
          >
            {item.term.text}
          </Typography>
          <Typography lang={item.meaning.language}>{item.meaning.text}</Typography>
        </Box>
        <SoundButton sound={item.term} />
      </Box>
    </Verdict>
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
