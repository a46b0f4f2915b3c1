import { displayName } from '@hangil/shared/users/member';
import type { Profile } from '@hangil/shared/users/profile';
import { Checkbox, Divider, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { Form } from '../../../components/form/form';
import { TextField } from '../../../components/form/text-field';
import { useServerForm } from '../../../lib/form';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { Section } from '../section';
import { saveProfile, useInstantSave } from './queries';

const schema = z.object({ displayName });

function RankingChoice({ ranked }: Pick<Profile, 'ranked'>): ReactNode {
  const t = useNamespace('profile');
  const { mutate, isPending, variables } = useInstantSave(t('public.rankingSaved'));
  return (
    <FormControlLabel
      label={t('public.ranked')}
      sx={{ mr: 0, my: -1 }}
      control={
        <Checkbox
          checked={isPending ? variables.ranked : ranked}
          onChange={({ target }) => mutate({ ranked: target.checked })}
        />
      }
    />
  );
}

export function PublicFace({ profile }: { profile: Profile }): ReactNode {
  const t = useNamespace('profile');
  const form = useServerForm({
    schema,
    initial: { displayName: profile.displayName ?? '' },
    send: (values) => saveProfile(values, t('public.nameSaved')),
    failed: t('saveFailed'),
  });
  return (
    <Section title={t('public.title')} lead={t('public.lead')}>
      <Form form={form} action={t('public.saveName')}>
        <TextField
          form={form}
          name="displayName"
          label={t('public.name')}
          autoComplete="nickname"
        />
      </Form>
      {profile.role === 'student' && (
        <>
          <Divider />
          <RankingChoice ranked={profile.ranked} />
        </>
      )}
    </Section>
  );
}
