import { FORM_NAMES, type Forms } from '@hangil/shared/korean/conjugate';
import {
  CONJUGATION_CLASSES,
  type ConjugationClass,
} from '@hangil/shared/korean/conjugation-class';
import { classesFor, formsOf } from '@hangil/shared/vocabulary/forms';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SelectField } from '../../components/select-field';
import type { InputProps } from '../../generator/definition';
import { useTextField } from '../../generator/inputs/use-text-field';
import { useWording } from '../../providers/wording';
import { useWordForm } from './use-word-form';

function FormsPreview({ forms }: { forms: Forms }): ReactNode {
  const { t } = useWording();
  return (
    <Box
      component="section"
      aria-label={t('conjugation.table')}
      sx={{ mt: 1.5, p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}
    >
      <Box
        component="dl"
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
          gap: 1.5,
          m: 0,
          overflowWrap: 'anywhere',
        }}
      >
        {FORM_NAMES.map((name) => (
          <div key={name}>
            <Typography component="dt" variant="body2" color="textSecondary">
              {t(`conjugation.forms.${name}`)}
            </Typography>
            <Typography component="dd" lang="ko">
              {forms[name]}
            </Typography>
          </div>
        ))}
      </Box>
    </Box>
  );
}

export function ConjugationInput(props: InputProps): ReactNode {
  const { t } = useWording();
  const field = useTextField(props);
  const { word, partOfSpeech = 'other', mayBeKorean } = useWordForm();
  const formsAs = (conjugationClass?: ConjugationClass): Forms | undefined =>
    mayBeKorean ? formsOf({ word, partOfSpeech, conjugationClass }) : undefined;
  const automatic = formsAs();
  const chosen = CONJUGATION_CLASSES.find((name) => name === field.value);
  // A class that no longer fits stays in sight, since the word cannot be saved with it.
  if (!automatic && !chosen) return null;

  const possible = automatic ? classesFor(word) : [];
  const options = possible.map((name): [string, string] => [
    name,
    t(name === 'regular' ? 'conjugation.regular' : 'conjugation.irregular', {
      name,
      form: formsAs(name)?.polite ?? '',
    }),
  ]);
  if (chosen && !possible.includes(chosen))
    options.push([chosen, t('conjugation.unfit', { name: chosen })]);
  const forms = formsAs(chosen);
  return (
    <div>
      <SelectField
        {...field}
        options={[
          [
            '',
            automatic
              ? t('conjugation.automatic', { form: automatic.polite })
              : t('conjugation.none'),
          ],
          ...options,
        ]}
      />
      {forms && <FormsPreview forms={forms} />}
    </div>
  );
}
