import { blanksOf } from '@hangil/shared/exams/answers';
import type { AnswerValue, Review, Solution } from '@hangil/shared/exams/attempt';
import { BLANK_MARKS } from '@hangil/shared/exams/constants';
import type { Language } from '@hangil/shared/language/languages';
import CheckRounded from '@mui/icons-material/CheckRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import type { ToneName } from '../icon-tile';
import { ExamText } from './exam-text';

interface AsideProps {
  title: ReactNode;
  tone?: ToneName;
  children: ReactNode;
}

export function Aside({ title, tone, children }: AsideProps): ReactNode {
  return (
    <Box
      sx={{
        p: 1.5,
        borderRadius: 1.75,
        bgcolor: tone ? `${tone}.soft` : 'action.hover',
        lineHeight: 1.7,
        whiteSpace: 'pre-wrap',
      }}
    >
      <Typography
        variant="body2"
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 0.5,
          fontWeight: 700,
          color: tone ? `${tone}.ink` : 'text.secondary',
        }}
      >
        {title}
      </Typography>
      {children}
    </Box>
  );
}

interface BlankKeysProps extends Pick<Review, 'blanks' | 'blanksRight'> {
  given: AnswerValue | undefined;
  language: Language;
}

/** A short answer, blank by blank: what was written, and what the keys accept. */
export function BlankKeys({ blanks, blanksRight, given, language }: BlankKeysProps): ReactNode {
  const t = useNamespace('exams');
  return blanks.map(({ accepted }, at) => {
    const [right, written] = [blanksRight[at], blanksOf(given)[at]?.trim()];
    const Icon = right ? CheckRounded : CloseRounded;
    const outcome = right ? 'correct' : written ? 'wrong' : 'unanswered';
    return (
      <Aside
        key={at}
        tone={right ? 'success' : 'error'}
        title={
          <>
            <Icon fontSize="small" />
            {blanks.length > 1
              ? t('writing.blank', { mark: BLANK_MARKS[at] })
              : t('writing.answer')}
            : {t(`review.outcomes.${outcome}`)}
          </>
        }
      >
        <Box lang={language} sx={{ fontSize: '1.125rem', fontWeight: 600 }}>
          {written}
        </Box>
        {t('review.accepted')} <strong lang={language}>{accepted.join(' / ')}</strong>
      </Aside>
    );
  });
}

/** The model answer and the explanation, in the reader's language where the teacher gave one. */
export function Explained({
  solution,
  language,
}: {
  solution: Solution;
  language: Language;
}): ReactNode {
  const t = useNamespace('exams');
  const { language: reader } = useWording();
  const explanation = solution.translations.explanation[reader] || solution.explanation;
  return (
    <>
      {solution.modelAnswer && (
        <Aside title={t('review.modelAnswer')}>
          <ExamText text={solution.modelAnswer} language={language} />
        </Aside>
      )}
      {explanation && (
        <Aside title={t('review.explanation')}>
          <ExamText text={explanation} language={reader} />
        </Aside>
      )}
    </>
  );
}
