import QuizOutlined from '@mui/icons-material/QuizOutlined';
import { PublishButton } from '../components/publish-button';
import { ContentStatus, StarterListNote, StarterNotice } from '../components/starter-note';
import { defineResource } from '../generator/define-resource';
import { ImportButton } from '../pages/import/import-button';
import { shownName } from '../providers/translated';
import {
  catalogueDefaults,
  catalogueFilters,
  detailsSection,
  translationsSection,
  publishingSection,
} from './catalogue-fields';
import { ContentName } from './classes/labels';
import { Amount } from './exam-inputs/amount';
import { DurationInput } from './exam-inputs/duration-input';
import { ExamLinks, ResultsIcon, VersionNotice } from './exam-inputs/exam-links';
import { TypeFilter, TypeInput, TypeName } from './exam-inputs/exam-type';
import { onDemand } from '../components/on-demand';

const PaperInput = onDemand(async () => (await import('./exam-inputs/paper-input')).PaperInput);

export const practiceExams = defineResource('practice-exams', {
  icon: QuizOutlined,
  title: shownName,
  columns: [
    { field: 'name', render: (exam) => <ContentName {...exam} /> },
    { field: 'status', render: (record) => <ContentStatus {...record} /> },
    { field: 'type', unbroken: true, render: ({ type }) => <TypeName type={type} /> },
    {
      field: 'questionCount',
      unbroken: true,
      render: (exam) => <Amount of="questions" count={exam.questionCount} />,
    },
    {
      field: 'duration',
      unbroken: true,
      render: ({ duration }) => <Amount of="minutes" count={duration} />,
    },
    { field: 'updatedAt' },
  ],
  filters: [
    { field: 'type', choices: {}, select: TypeFilter },
    ...catalogueFilters,
    { field: 'classOnly', choices: { true: 'fields.classOnly', false: 'assigning.forAll' } },
  ],
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [
    detailsSection,
    {
      title: 'sections.format',
      fields: [
        { field: 'type', input: TypeInput, hint: 'hints.examType' },
        { field: 'duration', input: DurationInput, hint: 'hints.duration' },
        { field: 'classOnly', hint: 'hints.classOnly' },
      ],
    },
    {
      title: 'fields.questionCount',
      fields: [{ field: 'sections', input: PaperInput, hint: 'hints.paper' }],
    },
    translationsSection,
    publishingSection({ hint: 'hints.status.exam' }),
  ],
  defaults: { ...catalogueDefaults, duration: 60, sections: [] },
  listNote: StarterListNote,
  actions: [PublishButton, ResultsIcon],
  listLinks: () => <ImportButton kind="exam" />,
  formLinks: ExamLinks,
  notice: ({ record }) => (
    <>
      <StarterNotice record={record} />
      <VersionNotice record={record} />
    </>
  ),
  long: true,
});
