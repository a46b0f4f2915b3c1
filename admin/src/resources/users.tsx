import { mayManageRole, ROLES } from '@hangil/shared/users/roles';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import type { ReactNode } from 'react';
import { onDemand } from '../components/on-demand';
import { defineResource } from '../generator/define-resource';
import type { InputProps } from '../generator/definition';
import { ChoiceInput } from '../generator/inputs/choice-input';
import { PasswordInput } from '../generator/inputs/password-input';
import { EmailInput } from '../generator/inputs/text-input';
import { ImportButton } from '../pages/import/import-button';
import { useUser } from '../providers/session';
import { Learner } from './money/labels';
import { LastActive, Plan } from './people/labels';

function RoleInput(props: InputProps): ReactNode {
  const user = useUser();
  const without = ROLES.filter((role) => !mayManageRole(user.role, role));
  return <ChoiceInput {...props} choices="roles" without={without} />;
}

export const users = defineResource('users', {
  icon: PeopleOutlined,
  title: ({ fullName, email }) => fullName || email,
  columns: [
    {
      field: 'email',
      label: 'sections.account',
      render: ({ id, fullName, email }) => (
        <Learner learner={{ id, name: fullName || email, email }} />
      ),
    },
    { field: 'role', choices: 'roles' },
    { field: 'subscription', render: ({ subscription }) => <Plan subscription={subscription} /> },
    { field: 'lastActiveAt', labelled: true, render: (user) => <LastActive user={user} /> },
    { field: 'createdAt' },
  ],
  filters: [
    { field: 'role', choices: 'roles' },
    { field: 'plan', choices: 'planFilters' },
    { field: 'activity', choices: 'userActivities' },
  ],
  sort: { field: 'createdAt', order: 'DESC' },
  sections: [
    {
      title: 'sections.account',
      fields: [
        { field: 'email', input: EmailInput },
        { field: 'fullName' },
        { field: 'password', input: PasswordInput },
      ],
    },
    {
      title: 'sections.access',
      aside: true,
      fields: [
        { field: 'role', input: RoleInput, hint: 'hints.role' },
        { field: 'learningLanguage', choices: 'languages' },
      ],
    },
  ],
  listLinks: () => <ImportButton kind="roster" />,
  page: onDemand(async () => (await import('../pages/people/user-page')).UserPage),
  defaults: { role: 'student', learningLanguage: 'ko' },
  mayChange: (user, { role }) => mayManageRole(user.role, role),
});
