import { blanksOf, characterCount } from '@hangil/shared/exams/answers';
import type { AnswerValue, ShownQuestion } from '@hangil/shared/exams/attempt';
import type { Language } from '@hangil/shared/language/languages';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Aside } from '../../components/exam/solution';
import { useNamespace } from '../../lib/i18n/use-namespace';

interface Props {
  question: ShownQuestion;
  given: AnswerValue | undefined;
  language: Language;
}

export function EssayReview({
  question: { minLength, maxLength },
  given,
  language,
}: Props): ReactNode {
  const t = useNamespace('exams');
  const [essay = ''] = blanksOf(given);
  const count = characterCount(essay);
  if (count === 0) return null;
  const facts = [
    t('review.characters', { count }),
    minLength !== null && count < minLength && t('review.tooShort', { least: minLength }),
    maxLength !== null && count > maxLength && t('review.tooLong', { most: maxLength }),
  ];
  return (
    <Aside title={t('review.yourEssay')}>
      <span lang={language}>{essay}</span>
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
        {facts.filter(Boolean).join(' · ')}
      </Typography>
    </Aside>
  );
}
