import MarkEmailUnreadOutlined from '@mui/icons-material/MarkEmailUnreadOutlined';
import { defineResource, type Generated } from '../generator/define-resource';
import { DeleteButton } from '../generator/delete-button';
import { RegistrationCard } from './people/registration-card';

export const registrations: Generated<'registrations'> = defineResource('registrations', {
  icon: MarkEmailUnreadOutlined,
  title: ({ email }) => email,
  columns: [{ field: 'email' }, { field: 'createdAt' }, { field: 'expiresAt' }],
  filters: [],
  sort: { field: 'createdAt', order: 'DESC' },
  sections: [],
  defaults: {},
  card: ({ record }) => (
    <RegistrationCard record={record}>
      <DeleteButton resource={registrations} record={record} />
    </RegistrationCard>
  ),
});
