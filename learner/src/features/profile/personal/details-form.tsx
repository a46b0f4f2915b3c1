import { dayIn } from '@hangil/shared/study/day';
import { BIO_LENGTH, personalInfo, type Profile } from '@hangil/shared/users/profile';
import { COUNTRIES } from '@hangil/shared/users/schemas';
import { says, text } from '@hangil/shared/validation/fields';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import * as z from 'zod';
import { Form } from '../../../components/form/form';
import { TextField } from '../../../components/form/text-field';
import { useServerForm } from '../../../lib/form';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { deviceTimeZone } from '../../../lib/moment';
import { column, Section } from '../section';
import { ChoiceField } from './choice-field';
import { saveProfile } from './queries';

const today = (): string => dayIn(deviceTimeZone(), new Date());

const schema = personalInfo.extend({
  birthday: personalInfo.shape.birthday.refine((day) => day <= today(), says('pastDay')),
  country: z.enum(COUNTRIES, says('required')),
  bio: text(0, BIO_LENGTH),
});

export function DetailsForm({ profile }: { profile: Profile }): ReactNode {
  const t = useNamespace('profile');
  const { common } = useWording();
  const { fullName, birthday, country, phone, bio } = profile;
  const form = useServerForm({
    schema,
    initial: { fullName, birthday: birthday ?? '', country: country ?? undefined, phone, bio },
    send: (values) => saveProfile(values, t('saved')),
    failed: t('saveFailed'),
  });
  const { control } = form.fields;
  const { field, fieldState } = useController({ control, name: 'country' });
  // As the server counts it, so that a decomposed ồ is one character.
  const count = useWatch({ control, name: 'bio' }).normalize('NFC').trim().length;
  return (
    <Section title={t('details.title')} lead={t('details.lead')}>
      <Form form={form} action={t('save')}>
        <Box sx={{ ...column, gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '1fr 1fr' } }}>
          <TextField
            form={form}
            name="fullName"
            label={t('details.fullName')}
            autoComplete="name"
            inputProps={{ autoCapitalize: 'words' }}
          />
          <TextField
            form={form}
            name="birthday"
            label={t('details.birthday')}
            type="date"
            autoComplete="bday"
            inputProps={{ min: '1900-01-01', max: today() }}
          />
          <ChoiceField
            label={t('details.country')}
            prompt={t('details.chooseCountry')}
            values={COUNTRIES}
            labels={common.countries}
            ref={field.ref}
            value={field.value}
            onChange={field.onChange}
            error={fieldState.error?.message}
          />
          <TextField
            form={form}
            name="phone"
            label={t('details.phone')}
            type="tel"
            autoComplete="tel"
          />
        </Box>
        <div>
          <TextField
            form={form}
            name="bio"
            label={t('details.bio')}
            multiline
            minRows={3}
            sx={{ py: 1.5 }}
          />
          <Typography
            variant="body2"
            align="right"
            sx={{ mt: 0.5, color: count > BIO_LENGTH ? 'error.ink' : 'text.secondary' }}
          >
            {count} / {BIO_LENGTH}
          </Typography>
        </div>
      </Form>
    </Section>
  );
}
