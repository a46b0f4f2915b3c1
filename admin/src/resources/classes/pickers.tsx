import type { RecordOf } from '@hangil/shared/resources';
import { hasAccess } from '@hangil/shared/users/roles';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { RecordPicker } from '../../components/record-picker';
import { SelectField } from '../../components/select-field';
import type { FilterSelectProps, InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { useUser } from '../../providers/session';

const FIRST_HUNDRED = { page: 1, perPage: 100 };

/** Only an admin may read the list of users, or grant a plan. */
export function AdminsOnly({ children }: { children: ReactNode }): ReactNode {
  return hasAccess(useUser().role, 'admin') && children;
}

export function TeacherInput(props: InputProps): ReactNode {
  return (
    <RecordPicker<RecordOf<'users'>>
      {...useTextField(props)}
      resource="users"
      suggest={{ role: 'teacher' }}
      unfit={({ role }) => !hasAccess(role, 'staff')}
      labelOf={({ fullName, email }) => fullName || email}
    />
  );
}

function TeacherSelect({ options, ...select }: FilterSelectProps): ReactNode {
  const self = useUser();
  const { data = [] } = useGetList<RecordOf<'users'>>('users', {
    filter: { role: 'teacher' },
    sort: { field: 'fullName', order: 'ASC' },
    pagination: FIRST_HUNDRED,
  });
  const people = [self, ...data].map(({ id, fullName, email }) => [id, fullName || email] as const);
  return <SelectField {...select} options={[...options, ...people]} />;
}

export function TeacherFilter(props: FilterSelectProps): ReactNode {
  return (
    <AdminsOnly>
      <TeacherSelect {...props} />
    </AdminsOnly>
  );
}

export function ClassFilter({ options, sx, ...select }: FilterSelectProps): ReactNode {
  const { data = [] } = useGetList<RecordOf<'classes'>>('classes', {
    sort: { field: 'createdAt', order: 'DESC' },
    pagination: FIRST_HUNDRED,
  });
  return (
    <SelectField
      {...select}
      sx={[sx, { maxWidth: { lg: 220 } }].flat()}
      options={[...options, ...data.map(({ id, name }) => [id, name] as const)]}
    />
  );
}
