import ArchitectureOutlined from '@mui/icons-material/ArchitectureOutlined';
import { UserText } from '../components/user-text';
import { defineResource } from '../generator/define-resource';
import { EMPTY_PLAN, LevelsInput, PlanInput, TargetInput } from './exam-inputs/blueprint-inputs';

export const examBlueprints = defineResource('exam-blueprints', {
  icon: ArchitectureOutlined,
  title: ({ name }) => name,
  columns: [
    { field: 'name' },
    {
      field: 'sections',
      render: ({ sections }) => (
        <UserText>
          {sections.map(({ name, questions }) => `${name} ${questions}`).join(' · ')}
        </UserText>
      ),
    },
    {
      field: 'levels',
      render: ({ levels }) => (
        <UserText>{levels.map(({ name, from }) => `${name} ≥ ${from}`).join(' · ')}</UserText>
      ),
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
