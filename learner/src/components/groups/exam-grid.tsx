import type { ExamSummary } from '@hangil/shared/exams/contract';
import TimerRounded from '@mui/icons-material/TimerRounded';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { CardGrid, CatalogueCard } from './catalogue-card';

const NO_BREAK = '\u00a0';

export function ExamGrid({
  exams,
  heading,
}: {
  exams: ExamSummary[];
  heading: 'h2' | 'h3';
}): ReactNode {
  const { t } = useWording();
  const sizeOf = ({ blueprint, duration, questionCount }: ExamSummary): string =>
    [
      ...(blueprint ? [blueprint] : []),
      t('tests.minutes', { count: duration }).replace(' ', NO_BREAK),
      t('tests.questions', { count: questionCount }).replace(' ', NO_BREAK),
    ].join(' · ');
  return (
    <CardGrid>
      {exams.map((exam) => (
        <CatalogueCard
          key={exam.id}
          group={exam}
          heading={heading}
          to={`/practice-tests/${exam.id}`}
          icon={<TimerRounded />}
          size={sizeOf(exam)}
        />
      ))}
    </CardGrid>
  );
}
