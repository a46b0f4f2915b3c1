import { CONTENT_KINDS } from '@hangil/shared/content/constants';
import { SKILLS, SKILLS_OF } from '@hangil/shared/courses/constants';
import { SECTION_SKILLS } from '@hangil/shared/exams/constants';
import RouteRounded from '@mui/icons-material/RouteRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { FilterBar } from '../../components/filter-bar';
import { CardGrid, CatalogueCard } from '../../components/groups/catalogue-card';
import { MoreButton } from '../../components/more-button';
import { Page } from '../../components/page';
import { SelectField } from '../../components/select-field';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { useFilters } from '../../lib/use-filters';
import { usePages } from '../../lib/use-pages';
import { Awaited, NothingHere } from '../../components/groups/catalogue-section';
import { FirstExams, FirstGroups } from './first-matches';

/** Few enough that the sections below stay within reach on a phone. */
const PER_PAGE = 6;

export function CoursesPage(): ReactNode {
  const { t: app } = useWording();
  const t = useNamespace('courses');
  const { address, q, level, setFilter, clearFilters } = useFilters();
  const skill = SKILLS.find((one) => one === address.get('skill'));
  const { items: courses, list } = usePages(['courses', q, level, skill], (page) =>
    api('GET /courses', { query: { q, level, skill, page, perPage: PER_PAGE } }),
  );

  let content = <Awaited failure={t('failed')} query={list} />;
  if (courses?.length)
    content = (
      <CardGrid>
        {courses.map((course) => (
          <CatalogueCard
            key={course.id}
            group={course}
            heading="h2"
            to={`/courses/${course.id}`}
            icon={<RouteRounded />}
            size={`${t('units', { count: course.unitCount })} · ${t('steps', { count: course.stepCount })}`}
          />
        ))}
      </CardGrid>
    );
  else if (courses && (q || level || skill))
    content = (
      <NothingHere>
        {t('noMatch')} <Button onClick={clearFilters}>{app('groups.clearFilters')}</Button>
      </NothingHere>
    );
  else if (courses) content = <NothingHere>{t('none')}</NothingHere>;

  return (
    <Page title={t('title')} lead={t('lead')}>
      <FilterBar label={t('search')}>
        <SelectField
          label={t('skill')}
          any={t('anySkill')}
          choices={Object.fromEntries(SKILLS.map((one) => [one, t(`skills.${one}`)]))}
          value={skill}
          onChange={(value) => setFilter('skill', value)}
        />
      </FilterBar>
      {content}
      <MoreButton list={list} />
      {CONTENT_KINDS.filter((kind) => !skill || SKILLS_OF[kind].includes(skill)).map((kind) => (
        <FirstGroups key={kind} kind={kind} />
      ))}
      {(!skill || SECTION_SKILLS.some((one) => one === skill)) && <FirstExams skill={skill} />}
    </Page>
  );
}
