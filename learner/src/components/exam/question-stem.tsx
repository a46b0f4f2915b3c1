import type { ShownQuestion } from '@hangil/shared/exams/attempt';
import type { Language } from '@hangil/shared/language/languages';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { ExamPicture } from './exam-picture';
import { ExamSound } from './exam-sound';
import { ExamText } from './exam-text';

interface Props {
  question: ShownQuestion;
  language: Language;
  /** Shows its script too, as a review does. */
  transcript?: boolean;
}

/** What a question asks: its text, its picture and its own sound. */
export function QuestionStem({ question, language, transcript }: Props): ReactNode {
  const t = useNamespace('exams');
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 1.5,
        '&:empty': { display: 'none' },
      }}
    >
      {question.text && (
        <Typography sx={{ fontSize: '1.1875rem', fontWeight: 600, lineHeight: 1.65 }}>
          <ExamText text={question.text} language={language} />
        </Typography>
      )}
      {question.image && (
        <ExamPicture
          link={question.image}
          label={t('paper.questionPicture', { number: question.number })}
        />
      )}
      <ExamSound key={question.id} of={question} language={language} transcript={transcript} />
    </Box>
  );
}
