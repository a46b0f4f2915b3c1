import type { Attempt } from '@hangil/shared/grading/grade';
import type { Grade } from '@hangil/shared/grading/notes';
import { Box, Button, Paper, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useWording } from '../../../lib/i18n/use-wording';
import { needsAnotherGo } from '../../../lib/study/run';
import { useServerGrades } from '../../../lib/study/use-run';
import { SoundButton } from '../../sound-button';
import type { CardProps } from '../card';
import { Example } from '../example';
import { GoOnButton, Hint, TONES, Verdict } from '../feedback';
import { HeroText } from '../hero-text';
import { StudyActions, StudyBody, Task } from '../study-frame';
import { AnswerField, takeAnswer } from '../typing/answer-field';
import { CommentRequest } from './comment-request';
import { MarkedSentence } from './marked-sentence';

/** The server checks every word of a sentence, so it is given this long before the browser's own check shows. */
const SERVER_WAIT_MS = 1200;

interface Checked {
  id: string;
  attempt: Attempt;
  grade?: Grade;
  /** The server has it. */
  saved?: boolean;
}

export function WriteCard({ item, exercise, send, record, onDone, onSkip }: CardProps): ReactNode {
  const { t } = useWording();
  const field = useRef<HTMLTextAreaElement>(null);
  const [checked, setChecked] = useState<Checked>();
  const [rewriting, setRewriting] = useState(false);
  const waiting = checked !== undefined && !checked.grade;

  function settle(current: Checked, grade: Grade, saved: boolean): void {
    // A late verdict finds its outcome in the run by itself, unless the first was a retry and left none.
    if (!current.grade || needsAnotherGo(current.grade)) record(current.id, current.attempt, grade);
    setChecked({ ...current, grade, saved });
    if (needsAnotherGo(grade)) field.current?.focus();
  }
  useServerGrades((id, grade) => {
    if (id === checked?.id) settle(checked, grade, true);
  });
  useEffect(() => {
    if (!checked || checked.grade) return undefined;
    const timer = setTimeout(
      () => settle(checked, item.grade(checked.attempt), false),
      navigator.onLine ? SERVER_WAIT_MS : 0,
    );
    return () => clearTimeout(timer);
  });

  function check(): void {
    if (waiting) return;
    takeAnswer(field, (given) => {
      setChecked({ id: send({ exercise, given }), attempt: { exercise, given } });
      setRewriting(false);
    });
  }

  const grade = checked?.grade;
  const result =
    checked && grade && !needsAnotherGo(grade) && !rewriting ? { ...checked, grade } : undefined;
  const verdict = grade?.verdict ?? 'retry';
  const hint = grade && needsAnotherGo(grade) ? grade : undefined;
  const { term, meaning } = item;
  return (
    <>
      <StudyBody>
        <Task>{t(`write.task.${item.kind}`)}</Task>
        <Box sx={{ display: 'grid', justifyItems: 'center', gap: 0.5, textAlign: 'center' }}>
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
            <HeroText phrase={term} />
            {item.sayable && <SoundButton sound={term} />}
          </Box>
          <Typography lang={meaning.language} color="textSecondary">
            {meaning.text}
          </Typography>
        </Box>
        {result ? (
          <>
            <Paper sx={{ px: 2, pt: 1.5, pb: 0.5 }}>
              <Typography variant="body2" color="textSecondary">
                {t('write.yourSentence')}
              </Typography>
              <MarkedSentence
                text={result.attempt.given}
                language={term.language}
                notes={result.grade.notes}
                uses={item.locate(result.attempt.given)}
              />
              <CommentRequest key={result.id} id={result.id} disabled={!result.saved} />
            </Paper>
            <Example item={item} label={t('write.model')} />
          </>
        ) : (
          <AnswerField
            field={field}
            language={term.language}
            sentence={checked?.attempt.given ?? ''}
            onEnter={check}
          />
        )}
      </StudyBody>
      {result ? (
        <StudyActions
          tone={TONES[verdict]}
          message={
            <Verdict grade={result.grade} title={t(`write.verdicts.${verdict}`)}>
              {verdict === 'correct' && (
                <Typography variant="body2">{t('write.onlyThat')}</Typography>
              )}
            </Verdict>
          }
        >
          <Button variant="outlined" size="large" onClick={() => setRewriting(true)}>
            {t('write.rewrite')}
          </Button>
          <GoOnButton color={TONES[verdict]} onClick={onDone}>
            {t('study.continue')}
          </GoOnButton>
        </StudyActions>
      ) : (
        <StudyActions tone={hint && 'warning'} message={hint && <Hint grade={hint} />}>
          <Button variant="outlined" size="large" disabled={waiting} onClick={onSkip}>
            {t('study.skip')}
          </Button>
          <Button variant="contained" size="large" loading={waiting} onClick={check}>
            {t('study.check')}
          </Button>
        </StudyActions>
      )}
    </>
  );
}
