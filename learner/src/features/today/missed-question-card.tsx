import { isAnswered } from '@hangil/shared/exams/answers';
import type { AnswerValue } from '@hangil/shared/exams/attempt';
import type { MissedQuestion } from '@hangil/shared/exams/contract';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Callout } from '../../components/callout';
import { ExamOptions } from '../../components/exam/exam-options';
import { Passage } from '../../components/exam/passage';
import { QuestionStem } from '../../components/exam/question-stem';
import { BlankKeys, Explained } from '../../components/exam/solution';
import { WrittenAnswer } from '../../components/exam/written-answer';
import { Tag } from '../../components/tag';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';

const column = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 };

interface Props {
  miss: MissedQuestion;
  /** Which of how many it is. */
  place: string;
  takesFocus: boolean;
  /** `left` says that it has left the notebook. */
  onNext: (left: boolean) => void;
}

/** A second try. The key, the transcript and the explanation wait for it. */
export function MissedQuestionCard({ miss, place, takesFocus, onNext }: Props): ReactNode {
  const { t: app, language: reader } = useWording();
  const t = useNamespace('exams');
  const { id, question, passage, solution, language } = miss;
  const [value, setValue] = useState<AnswerValue>(null);
  const check = useMutation({
    mutationFn: (given: AnswerValue) =>
      api('POST /study/missed-questions/{id}/answer', { params: { id }, body: { value: given } }),
  });
  const verdict = check.data;
  const tried = verdict !== undefined;
  const given = tried ? check.variables : value;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (takesFocus) heading.current?.focus();
  }, [takesFocus]);

  return (
    <Box component="article" sx={column}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography
          ref={heading}
          tabIndex={-1}
          variant="h3"
          component="h2"
          sx={{ flex: 1, outline: 0 }}
        >
          {miss.translations.name[reader] ?? miss.name} ·{' '}
          {t('paper.question', { number: question.number })}
        </Typography>
        <Tag>{place}</Tag>
      </Box>
      {passage && <Passage passage={passage} language={language} transcript={tried} />}
      <Paper sx={{ ...column, p: { xs: 2, sm: 3 } }}>
        <div>
          <Tag tone="error">
            {app('mistakes.misses', { count: miss.misses + Number(tried && !verdict.right) })}
          </Tag>
        </div>
        <QuestionStem question={question} language={language} transcript={tried} />
        {question.kind === 'choice' && (
          <ExamOptions
            options={question.options}
            language={language}
            given={given}
            {...(tried ? { correct: solution.correct } : { onChoose: setValue })}
          />
        )}
        {question.kind === 'short' &&
          (tried ? (
            <BlankKeys
              blanks={solution.blanks}
              blanksRight={verdict.blanksRight}
              given={given}
              language={language}
            />
          ) : (
            <WrittenAnswer
              question={question}
              language={language}
              value={value}
              onChange={setValue}
            />
          ))}
        {tried && (
          <>
            <Callout tone={verdict.right ? 'success' : 'warning'}>
              {t(verdict.right ? 'notebook.right' : 'notebook.wrong')}
            </Callout>
            <Explained solution={solution} language={language} />
          </>
        )}
      </Paper>
      <Box sx={{ display: 'flex', gap: 1.5 }}>
        {!tried && (
          <Button variant="outlined" disabled={check.isPending} onClick={() => onNext(false)}>
            {t('notebook.skip')}
          </Button>
        )}
        {/* One button for both, so that it keeps the focus. */}
        <Button
          variant="contained"
          disabled={!isAnswered(given)}
          onClick={() => (tried ? onNext(verdict.right) : check.isPending || check.mutate(value))}
          sx={{ flex: 1 }}
        >
          {t(tried ? 'notebook.next' : check.isPending ? 'notebook.checking' : 'notebook.check')}
        </Button>
      </Box>
    </Box>
  );
}
