import { explain } from '@hangil/shared/grading/explain';
import type { Grade, Note } from '@hangil/shared/grading/notes';
import CancelRounded from '@mui/icons-material/CancelRounded';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import LightbulbRounded from '@mui/icons-material/LightbulbRounded';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { Spoken } from '../../lib/speech';
import type { StudyItem } from '../../lib/study/deck';
import { useKeys } from '../../lib/use-keys';
import { MarkedText } from '../mark';
import { SoundButton } from '../sound-button';

export const TONES = { correct: 'success', wrong: 'error', retry: 'warning' } as const;
const MARKS = { correct: CheckCircleRounded, wrong: CancelRounded, retry: LightbulbRounded };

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
  const [Mark, color] = [MARKS[grade.verdict], `${TONES[grade.verdict]}.ink`];
  return (
    <Box sx={{ display: 'grid', gap: 0.5, mb: 2, animation: 'arrive 160ms' }}>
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
  return (
    <Verdict grade={grade} title={t(grade.notes.length > 0 ? 'study.retry' : 'study.tryAnother')} />
  );
}

interface FeedbackProps {
  grade: Grade;
  item: StudyItem;
  /** The sentence that was asked about, which then stands above the item. */
  example?: Spoken;
  children?: ReactNode;
}

export function Feedback({ grade, item, example, children }: FeedbackProps): ReactNode {
  const { t } = useWording();
  return (
    <Verdict grade={grade} title={t(grade.verdict === 'correct' ? 'study.correct' : 'study.wrong')}>
      {children}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Box sx={{ flex: 1 }}>
          <Typography
            lang={item.term.language}
            sx={{
              fontSize: example ? '1.1875rem' : '1.375rem',
              fontWeight: 700,
              lineHeight: example ? 1.7 : 1.35,
            }}
          >
            {example ? (
              <MarkedText text={example.text} spans={item.locate(example.text)} tone="primary" />
            ) : (
              item.term.text
            )}
          </Typography>
          <Typography lang={item.meaning.language}>
            {example && <b lang={item.term.language}>{item.term.text}: </b>}
            {item.meaning.text}
          </Typography>
        </Box>
        <SoundButton sound={example ?? item.term} />
      </Box>
    </Verdict>
  );
}

interface GoOnProps {
  color?: (typeof TONES)[keyof typeof TONES];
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
