import { mayManageRole, ROLES } from '@hangil/shared/users/roles';
import type { CurrentUser } from '@hangil/shared/users/schemas';
import PeopleOutlined from '@mui/icons-material/PeopleOutlined';
import type { ReactNode } from 'react';
import { Tag } from '../components/tag';
import { defineResource } from '../generator/define-resource';
import type { InputProps } from '../generator/definition';
import { ChoiceInput } from '../generator/inputs/choice-input';
import { PasswordInput } from '../generator/inputs/password-input';
import { EmailInput } from '../generator/inputs/text-input';
import { useUser } from '../providers/session';
import { useWording } from '../providers/wording';
import { UserDetails } from './user-details';

const PLAN_TONES = {
  trial: 'info',
  active: 'success',
  cancelled: 'warning',
  expired: 'neutral',
} as const;

function Plan({ subscription }: Pick<CurrentUser, 'subscription'>): ReactNode {
  const { common } = useWording();
  if (!subscription) return null;
  const { status } = subscription;
  return <Tag tone={PLAN_TONES[status]}>{common.subscriptionStatuses[status]}</Tag>;
}

function RoleInput(props: InputProps): ReactNode {
  const user = useUser();
  const without = ROLES.filter((role) => !mayManageRole(user.role, role));
  return <ChoiceInput {...props} choices="roles" without={without} />;
}

export const users = defineResource('users', {
  icon: PeopleOutlined,
  title: ({ fullName, email }) => fullName || email,
  columns: [
    { field: 'email' },
    { field: 'fullName' },
    { field: 'role', choices: 'roles' },
    { field: 'subscription', render: ({ subscription }) => <Plan subscription={subscription} /> },
    { field: 'createdAt' },
  ],
  filters: [{ field: 'role', choices: 'roles' }],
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
  notice: UserDetails,
  defaults: { role: 'student', learningLanguage: 'ko' },
  mayChange: (user, { role }) => mayManageRole(user.role, role),
});
