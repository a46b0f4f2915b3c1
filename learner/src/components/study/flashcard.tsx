import { type Rating, RATINGS } from '@hangil/shared/study/exercises';
import { Box, Button, Paper } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { useKeys } from '../../lib/use-keys';
import { useSwipe } from '../../lib/use-swipe';
import { SoundButton } from '../sound-button';
import { type CardProps, submit } from './card';
import { HeroText } from './hero-text';
import { KeyHint } from './key-hint';

import { StudyActions, StudyBody, Task } from './study-frame';

const TONES = { again: 'error', hard: 'warning', good: 'success', easy: 'info' };

const face = {
  display: 'grid',
  alignContent: 'center',
  gridTemplateColumns: 'minmax(0, 1fr)',
  height: 1,
  minHeight: { xs: 280, sm: 420 },
  p: { xs: 2.5, sm: 4 },
  borderWidth: '2px 2px 6px',
  borderRadius: 3.5,
  animation: 'turn 200ms ease-out',
  '@keyframes turn': { from: { transform: 'perspective(900px) rotateY(70deg)', opacity: 0.4 } },
};

export function Flashcard(props: CardProps): ReactNode {
  const { t } = useWording();
  const { term, sayable, details } = props.item;
  const [flips, setFlips] = useState(0);
  const [onBack, seen] = [flips % 2 === 1, flips > 0];
  const flip = (): void => setFlips(flips + 1);
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), [flips]);

  function rate(given: Rating): void {
    submit(props, { exercise: 'flashcard', given });
    props.onDone();
  }
  // Nobody can judge a card whose answer they have not seen.
  const judge = (rating: Rating) => (): void => (seen ? rate(rating) : flip());
  const { offset, handlers } = useSwipe({ left: judge('again'), right: judge('good'), tap: flip });
  useKeys({
    ' ': flip,
    Enter: judge('good'),
    ArrowLeft: judge('again'),
    ArrowRight: judge('good'),
    ...Object.fromEntries(RATINGS.map((rating, index) => [index + 1, judge(rating)])),
  });

  return (
    <>
      <StudyBody>
        <Task>{t(seen ? 'study.howWell' : 'study.tasks.flashcard')}</Task>
        <Box
          ref={card}
          tabIndex={-1}
          {...handlers}
          style={{ transform: `translateX(${offset}px) rotate(${offset / 30}deg)` }}
          sx={{
            flex: { xs: 1, sm: 'none' },
            display: 'grid',
            cursor: 'pointer',
            userSelect: 'none',
            touchAction: 'pan-y pinch-zoom',
          }}
        >
          <Paper
            key={flips}
            sx={{
              ...face,
              borderColor:
                seen && offset ? `${TONES[offset > 0 ? 'good' : 'again']}.ink` : 'divider',
            }}
          >
            {onBack ? (
              details(true)
            ) : (
              <Box sx={{ display: 'grid', justifyItems: 'center', gap: 2 }}>
                <HeroText phrase={term} />
                {sayable && <SoundButton sound={term} />}
              </Box>
            )}
          </Paper>
        </Box>
      </StudyBody>
      <StudyActions>
        {seen ? (
          RATINGS.map((rating, index) => (
            <Button
              key={rating}
              variant="outlined"
              size="large"
              onClick={() => rate(rating)}
              sx={{
                '&&': { flex: 1 },
                gap: 1,
                px: 0.5,
                whiteSpace: 'nowrap',
                color: `${TONES[rating]}.ink`,
              }}
            >
              <KeyHint>{index + 1}</KeyHint>
              {t(`study.ratings.${rating}`)}
            </Button>
          ))
        ) : (
          <Button variant="contained" size="large" onClick={flip} sx={{ gap: 1.5 }}>
            {t('study.flip')}
            <KeyHint>Space</KeyHint>
          </Button>
        )}
      </StudyActions>
    </>
  );
}
