import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import { Button, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { useKeys } from '../../lib/use-keys';
import { type CardProps, submit } from './card';
import { Feedback, GoOnButton, Hint } from './feedback';
import { MarkedAnswer } from './marked-answer';
import { OptionList } from './option-list';
import { Prompt } from './prompt';
import { StudyActions, StudyBody, Task } from './study-frame';
import { TileRow } from './tile-row';
import { AnswerField, takeAnswer } from './typing/answer-field';

export function QuestionCard(props: CardProps): ReactNode {
  const { item, exercise, onDone, onSkip } = props;
  const { t } = useWording();
  const [question] = useState(() => item.question(exercise));
  const { options, tiles, answer, example } = question;
  const [last, setLast] = useState<Grade & Attempt>();
  const result = last?.verdict === 'retry' ? undefined : last;
  const field = useRef<HTMLTextAreaElement>(null);
  const [placed, setPlaced] = useState<number[]>([]);
  const unfinished = tiles !== undefined && placed.length < tiles.length;

  function give(given: string): void {
    const attempt = { exercise, given, example: example?.text };
    const grade = submit(props, attempt);
    setLast({ ...grade, ...attempt });
    if (grade.verdict === 'retry') field.current?.focus();
  }
  const check = (): void =>
    tiles ? give(placed.map((at) => tiles[at]).join(' ')) : takeAnswer(field, give);
  useKeys(tiles && !unfinished && !result ? { Enter: check } : {});

  const tone = result && (result.verdict === 'correct' ? 'success' : 'error');
  const chosen = tone === 'error' ? options?.find(({ text }) => text === result?.given) : undefined;
  const feedback = result && (
    <Feedback grade={result} item={item} example={example}>
      {chosen?.goesWith && (
        <Typography variant="body2">
          {t('study.youChose', { given: chosen.text, other: chosen.goesWith })}
        </Typography>
      )}
    </Feedback>
  );

  const closed = result !== undefined;
  let input = (
    <AnswerField
      field={field}
      language={answer.language}
      closed={closed}
      onEnter={result ? onDone : check}
    />
  );
  if (options)
    input = <OptionList options={options} answer={answer} given={result?.given} onChoose={give} />;
  else if (tiles)
    input = (
      <TileRow
        tiles={tiles}
        language={answer.language}
        placed={placed}
        closed={closed}
        onChange={setPlaced}
      />
    );
  else if (tone === 'error' && result?.given)
    input = (
      <MarkedAnswer
        comparison={item.compare(result)}
        language={answer.language}
        givenLabel={t('study.yourAnswer')}
      />
    );

  return (
    <>
      <StudyBody>
        <Task takesFocus={Boolean(options ?? tiles)}>{t(`study.tasks.${exercise}`)}</Task>
        <Prompt question={question} onSkip={result ? undefined : onSkip} />
        {input}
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
              <Button variant="contained" size="large" disabled={unfinished} onClick={check}>
                {t('study.check')}
              </Button>
            )}
          </>
        )}
      </StudyActions>
    </>
  );
}
