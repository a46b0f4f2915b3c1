import { LANGUAGES } from '@hangil/shared/language/languages';
import type { Profile } from '@hangil/shared/users/profile';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { Section } from '../section';
import { ChoiceField } from './choice-field';
import { useInstantSave } from './queries';

export function LearningLanguage({ profile }: { profile: Profile }): ReactNode {
  const t = useNamespace('profile');
  const { t: app, common } = useWording();
  const { mutate, isPending, variables } = useInstantSave(t('language.saved'));
  return (
    <Section title={t('language.title')} lead={t('language.lead')}>
      <ChoiceField
        label={app('auth.learningLanguage')}
        values={LANGUAGES}
        labels={common.languages}
        value={isPending ? variables.learningLanguage : profile.learningLanguage}
        onChange={(learningLanguage) => mutate({ learningLanguage })}
      />
      <Button variant="outlined" component={Link} to="/language-upgrade">
        {t('language.changePlan')}
      </Button>
    </Section>
  );
}
