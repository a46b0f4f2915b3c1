import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Choices } from '../../components/choices';
import { NewPasswordFields } from '../../components/form/account-fields';
import type { ServerForm } from '../../lib/form';
import { useWording } from '../../lib/i18n/use-wording';
import type { RegisterValues } from './schemas';
import { TermsField } from './terms-field';

const STUDY_LANGUAGES = ['ko', 'en', 'vi'] as const;

/** What a new learner chooses, whether they register or were invited. */
export function JoiningFields({ form }: { form: ServerForm<RegisterValues> }): ReactNode {
  const { t, common } = useWording();
  const language = useWatch({ control: form.fields.control, name: 'language' });
  return (
    <>
      <Choices
        label={t('auth.learningLanguage')}
        choices={STUDY_LANGUAGES.map((value) => ({ value, label: common.languages[value] }))}
        value={language}
        onChange={(value) => form.fields.setValue('language', value)}
      />
      <NewPasswordFields
        form={form}
        names={['password', 'confirmation']}
        label={t('auth.password')}
      />
      <TermsField form={form} name="acceptTerms" />
    </>
  );
}
