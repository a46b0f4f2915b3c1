import type { Exercise } from '@hangil/shared/study/exercises';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { Deck } from '../../lib/study/deck';
import type { Given } from '../../lib/study/use-run';
import { SoundButton } from '../sound-button';
import { Tag } from '../tag';
import { AnswerField } from './answer-field';
import { Feedback, GoOnButton } from './feedback';
import { HeroText } from './hero-text';
import { OptionList } from './option-list';
import { StudyActions, StudyBody } from './study-frame';

export interface CardProps {
  deck: Deck;
  itemId: string;
  exercise: Exercise;
  onAnswer: (given: Given) => void;
  /** The learner has read the feedback. */
  onDone: () => void;
}

export function QuestionCard({ deck, itemId, exercise, onAnswer, onDone }: CardProps): ReactNode {
  const { t } = useWording();
  const [{ question, item }] = useState(() => ({
    question: deck.question(itemId, exercise),
    item: deck.item(itemId),
  }));
  const { prompt, clue, options, answer } = question;
  const [result, setResult] = useState<Given>();
  const field = useRef<HTMLInputElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (options) heading.current?.focus({ preventScroll: true });
  }, [options]);

  function give(given: string): void {
    const next = { itemId, exercise, given, correct: question.grade(given).verdict === 'correct' };
    setResult(next);
    onAnswer(next);
  }

  function check(): void {
    // Leaving the field ends a composition, so that its last syllable counts here and leaks nowhere.
    field.current?.blur();
    const typed = field.current?.value.replace(/\p{Cc}/gu, ' ').trim();
    if (typed) give(typed);
    else field.current?.focus();
  }

  const tone = result && (result.correct ? 'success' : 'error');
  return (
    <>
      <StudyBody>
        <Typography ref={heading} tabIndex={-1} variant="h3" component="h1">
          {t(`study.tasks.${exercise}`)}
        </Typography>
        <Box
          sx={{
            flex: { xs: options ? 1 : 'none', sm: 'none' },
            display: 'grid',
            placeContent: 'center',
            justifyItems: 'center',
            gap: 1,
            minHeight: { xs: 110, sm: 200 },
          }}
        >
          <HeroText phrase={prompt} />
          {prompt.sound && <SoundButton sound={prompt.sound} />}
          {clue && <Tag>{clue}</Tag>}
        </Box>
        {options ? (
          <OptionList options={options} answer={answer} given={result?.given} onChoose={give} />
        ) : (
          <AnswerField
            field={field}
            language={answer.language}
            closed={result !== undefined}
            onEnter={result ? onDone : check}
          />
        )}
      </StudyBody>
      <StudyActions
        tone={tone}
        message={result && <Feedback correct={result.correct} item={item} />}
      >
        {result ? (
          <GoOnButton color={tone} onClick={onDone}>
            {t('study.continue')}
          </GoOnButton>
        ) : (
          <>
            <Button variant="outlined" size="large" onClick={() => give('')}>
              {t('study.dontKnow')}
            </Button>
            {!options && (
              <Button variant="contained" size="large" onClick={check}>
                {t('study.check')}
              </Button>
            )}
          </>
        )}
      </StudyActions>
    </>
  );
}
