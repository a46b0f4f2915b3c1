import type { RecordOf } from '@hangil/shared/resources';
import RouteOutlined from '@mui/icons-material/RouteOutlined';
import type { ReactNode } from 'react';
import { PublishButton } from '../components/publish-button';
import { ContentStatus, StarterListNote, StarterNotice } from '../components/starter-note';
import { defineResource } from '../generator/define-resource';
import { shownName } from '../providers/translated';
import { useWording } from '../providers/wording';
import {
  catalogueDefaults,
  catalogueFilters,
  detailsSection,
  nameColumn,
  translationsSection,
  publishingSection,
} from './catalogue-fields';
import { UnitsInput } from './course-inputs/units-input';

function PathSize({ units }: Pick<RecordOf<'courses'>, 'units'>): ReactNode {
  const { t } = useWording();
  const steps = units.flatMap((unit) => unit.steps);
  return `${t('course.units', { count: units.length })} · ${t('course.steps', { count: steps.length })}`;
}

export const courses = defineResource('courses', {
  icon: RouteOutlined,
  title: shownName,
  columns: [
    nameColumn,
    { field: 'status', render: (record) => <ContentStatus {...record} /> },
    { field: 'units', unbroken: true, render: ({ units }) => <PathSize units={units} /> },
    { field: 'language', choices: 'languages' },
    { field: 'level', choices: 'levels' },
    { field: 'updatedAt' },
  ],
  filters: catalogueFilters,
  sort: { field: 'updatedAt', order: 'DESC' },
  sections: [
    detailsSection,
    { title: 'fields.units', fields: [{ field: 'units', input: UnitsInput, hint: 'hints.units' }] },
    translationsSection,
    publishingSection({ hint: 'hints.status.course' }),
  ],
  defaults: { ...catalogueDefaults, units: [] },
  listNote: StarterListNote,
  notice: StarterNotice,
  actions: [PublishButton],
});
