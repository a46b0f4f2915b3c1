import type { Grade } from '@hangil/shared/grading/notes';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { SoundButton } from '../sound-button';
import { Tag } from '../tag';
import { type CardProps, submit } from './card';
import { DictationPrompt } from './dictation-prompt';
import { Feedback, GoOnButton, Hint } from './feedback';
import { HeroText } from './hero-text';
import { MarkedAnswer } from './marked-answer';
import { OptionList } from './option-list';
import { StudyActions, StudyBody, Task } from './study-frame';
import { AnswerField, takeAnswer } from './typing/answer-field';

export function QuestionCard(props: CardProps): ReactNode {
  const { item, exercise, onDone, onSkip } = props;
  const { t } = useWording();
  const [{ prompt, sound, clue, options, answer }] = useState(() => item.question(exercise));
  const [last, setLast] = useState<Grade & { given: string }>();
  const result = last?.verdict === 'retry' ? undefined : last;
  const field = useRef<HTMLTextAreaElement>(null);

  function give(given: string): void {
    const grade = submit(props, { exercise, given });
    setLast({ ...grade, given });
    if (grade.verdict === 'retry') field.current?.focus();
  }
  const check = (): void => takeAnswer(field, give);

  const tone = result && (result.verdict === 'correct' ? 'success' : 'error');
  const chosen = tone === 'error' ? options?.find(({ text }) => text === result?.given) : undefined;
  const feedback = result && (
    <Feedback grade={result} item={item}>
      {chosen?.goesWith && (
        <Typography variant="body2">
          {t('study.youChose', { given: chosen.text, other: chosen.goesWith })}
        </Typography>
      )}
    </Feedback>
  );
  return (
    <>
      <StudyBody>
        <Task takesFocus={options !== undefined}>{t(`study.tasks.${exercise}`)}</Task>
        <Box
          sx={{
            flex: { xs: options ? 1 : 'none', sm: 'none' },
            display: 'grid',
            placeContent: 'center',
            justifyItems: 'center',
            gap: 1,
            minHeight: { xs: 96, sm: 180 },
          }}
        >
          {prompt && <HeroText phrase={prompt} />}
          {sound &&
            (prompt ? (
              <SoundButton sound={sound} />
            ) : (
              <DictationPrompt sound={sound} onSkip={result ? undefined : onSkip} />
            ))}
          {clue && <Tag>{clue}</Tag>}
        </Box>
        {options ? (
          <OptionList options={options} answer={answer} given={result?.given} onChoose={give} />
        ) : tone === 'error' && result?.given ? (
          <MarkedAnswer
            comparison={item.compare({ exercise, given: result.given })}
            language={answer.language}
            givenLabel={t('study.yourAnswer')}
          />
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
        tone={tone ?? (last && 'warning')}
        message={feedback ?? (last && <Hint grade={last} />)}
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
