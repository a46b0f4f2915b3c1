import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import { useWording } from '../../providers/wording';

export function InvitationLanguage(props: {
  value: Language;
  onChange: (language: Language) => void;
}): ReactNode {
  const { t, common } = useWording();
  return (
    <SelectField
      {...props}
      label={t('people.invitationLanguage')}
      options={LANGUAGES.map((one) => [one, common.languages[one]] as const)}
      sx={{ maxWidth: { sm: 360 } }}
    />
  );
}
