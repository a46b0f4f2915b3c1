import type { ReactNode } from 'react';
import { type FieldValues, type Path, useWatch } from 'react-hook-form';
import { useWording } from '../../lib/i18n/use-wording';
import { PasswordField } from './password-field';
import { PasswordMeter } from './password-meter';
import { type FieldProps, TextField } from './text-field';

export function EmailField<Values extends FieldValues>(
  props: Omit<FieldProps<Values>, 'label'>,
): ReactNode {
  const { t } = useWording();
  return <TextField {...props} label={t('auth.email')} type="email" autoComplete="username" />;
}

interface Props<Values extends FieldValues> extends Omit<FieldProps<Values>, 'name'> {
  names: [password: Path<Values>, confirmation: Path<Values>];
}

export function NewPasswordFields<Values extends FieldValues>({
  form,
  names: [name, confirmation],
  label,
}: Props<Values>): ReactNode {
  const { t } = useWording();
  const password = useWatch({ control: form.fields.control, name });
  return (
    <>
      <PasswordField form={form} name={name} label={label} autoComplete="new-password" />
      <PasswordMeter password={password} />
      <PasswordField
        form={form}
        name={confirmation}
        label={t('auth.confirmPassword')}
        autoComplete="new-password"
      />
    </>
  );
}
