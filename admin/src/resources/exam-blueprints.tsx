import type { RecordOf } from '@hangil/shared/resources';
import ArchitectureOutlined from '@mui/icons-material/ArchitectureOutlined';
import type { ReactNode } from 'react';
import { UserText } from '../components/user-text';
import { defineResource } from '../generator/define-resource';
import { useWording } from '../providers/wording';
import { EMPTY_PLAN, LevelsInput, PlanInput, TargetInput } from './exam-inputs/blueprint-inputs';

function Levels({ levels }: RecordOf<'exam-blueprints'>): ReactNode {
  const { t } = useWording();
  return <UserText>{levels.map((level) => t('paper.levelFrom', level)).join(' · ')}</UserText>;
}

export const examBlueprints = defineResource('exam-blueprints', {
  icon: ArchitectureOutlined,
  title: ({ name }) => name,
  columns: [
    { field: 'name' },
    {
      field: 'sections',
      render: ({ sections }) => (
        <UserText>
          {sections.map(({ name, questions }) => `${name}\u00a0${questions}`).join(' · ')}
        </UserText>
      ),
    },
    {
      field: 'levels',
      render: (blueprint) => <Levels {...blueprint} />,
    },
    { field: 'updatedAt' },
  ],
  filters: [],
  sort: { field: 'name', order: 'ASC' },
  sections: [
    { title: 'sections.details', fields: [{ field: 'name' }] },
    { title: 'fields.sections', fields: [{ field: 'sections', input: PlanInput }] },
    {
      title: 'fields.levels',
      aside: true,
      fields: [
        { field: 'levels', input: LevelsInput, hint: 'hints.levels' },
        { field: 'target', input: TargetInput, hint: 'hints.target' },
      ],
    },
  ],
  defaults: { sections: [EMPTY_PLAN], levels: [] },
});
