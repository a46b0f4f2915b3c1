import { SECTION_SKILLS } from '@hangil/shared/exams/constants';
import SearchOffRounded from '@mui/icons-material/SearchOffRounded';
import TimerRounded from '@mui/icons-material/TimerRounded';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FilterBar } from '../../components/filter-bar';
import { ExamGrid } from '../../components/groups/exam-grid';
import { MoreButton } from '../../components/more-button';
import { Page } from '../../components/page';
import { SelectField } from '../../components/select-field';
import { Notice, Pending } from '../../components/states';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { useFilters } from '../../lib/use-filters';
import { usePages } from '../../lib/use-pages';

export function ExamsPage(): ReactNode {
  const { t } = useWording();
  const courses = useNamespace('courses');
  const { address, q, level, setFilter, clearFilters } = useFilters();
  const skill = SECTION_SKILLS.find((one) => one === address.get('skill'));
  const { items: exams, list } = usePages(['exams', q, level, skill], (page) =>
    api('GET /practice-tests', { query: { q, level, skill, page } }),
  );

  let content = <Pending title={t('tests.failed')} error={list.error} retry={list.refetch} />;
  if (exams?.length) content = <ExamGrid exams={exams} heading="h2" />;
  else if (exams && (q || level || skill))
    content = (
      <Notice icon={<SearchOffRounded />} title={t('tests.noMatch')} text={t('groups.noMatchText')}>
        <Button variant="outlined" onClick={clearFilters}>
          {t('groups.clearFilters')}
        </Button>
      </Notice>
    );
  else if (exams)
    content = (
      <Notice icon={<TimerRounded />} title={t('tests.none')} text={t('tests.noneText')}>
        <Button variant="contained" component={Link} to="/vocabulary-groups">
          {t('home.browse')}
        </Button>
      </Notice>
    );

  return (
    <Page title={t('nav.tests')} lead={t('tests.lead')}>
      <FilterBar label={t('tests.search')}>
        <SelectField
          label={courses('skill')}
          any={courses('anySkill')}
          choices={Object.fromEntries(SECTION_SKILLS.map((one) => [one, courses(`skills.${one}`)]))}
          value={skill}
          onChange={(value) => setFilter('skill', value)}
        />
      </FilterBar>
      {content}
      <MoreButton list={list} />
    </Page>
  );
}
