import type { Skill } from '@hangil/shared/courses/constants';
import { SECTION_SKILLS } from '@hangil/shared/exams/constants';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ExamGrid } from '../../components/groups/exam-grid';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { useFilters } from '../../lib/use-filters';
import { Awaited, CatalogueSection, NothingHere } from '../../components/groups/catalogue-section';

const SHOWN = 3;

function FirstExams({ skill }: { skill: Skill | undefined }): ReactNode {
  const { t } = useWording();
  const { q, level } = useFilters();
  const exams = useQuery({
    queryKey: ['first-exams', q, level, skill],
    queryFn: () => api('GET /practice-tests', { query: { q, level, skill, perPage: SHOWN } }),
    placeholderData: keepPreviousData,
    meta: { quiet: true },
  });
  if (!exams.data?.total)
    return (
      <CatalogueSection title={t('nav.tests')}>
        {exams.data ? (
          <NothingHere>{t(q || level || skill ? 'tests.noMatch' : 'tests.none')}</NothingHere>
        ) : (
          <Awaited failure={t('tests.failed')} query={exams} />
        )}
      </CatalogueSection>
    );
  const search = new URLSearchParams({
    ...(q && { q }),
    ...(level && { level }),
    ...(skill && { skill }),
  });
  return (
    <CatalogueSection title={t('nav.tests')} seeAll={`/practice-tests?${search.toString()}`}>
      <ExamGrid exams={exams.data.items} heading="h3" />
    </CatalogueSection>
  );
}

/** The first exams that match, and the way to the rest. Under a skill that no exam tests, nothing. */
export const ExamSection = ({ skill }: { skill: Skill | undefined }): ReactNode =>
  (!skill || SECTION_SKILLS.some((one) => one === skill)) && <FirstExams skill={skill} />;
