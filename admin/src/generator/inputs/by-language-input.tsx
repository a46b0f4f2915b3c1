import { type Bound, errorAt, messageOf, useBound } from './bound';
import { type ByLanguage, LANGUAGES } from '@hangil/shared/language/languages';
import {
  Box,
  type CSSObject,
  FormControl,
  FormHelperText,
  FormLabel,
  TextField,
  type Theme,
} from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useWording } from '../../providers/wording';
import type { InputProps } from '../definition';

interface ByLanguageFieldProps extends Omit<InputProps, 'source'> {
  bound: Bound<ByLanguage | undefined>;
  multiline?: boolean;
  /** Above the fields, in place of the label. */
  legend?: string;
}

/** A long text takes the whole width, under its language. */
const stackedOnPhones = (theme: Theme): CSSObject => ({
  [theme.breakpoints.down('sm')]: {
    flexWrap: 'wrap',
    paddingTop: '8px',
    '& textarea': { padding: '2px 12px 10px 0' },
  },
});

export function ByLanguageField(props: ByLanguageFieldProps): ReactNode {
  const { bound, label, legend = label, hint, required, multiline } = props;
  const { common } = useWording();
  const id = useId();
  const texts = bound.value ?? {};
  const sharedError = messageOf(bound.error);

  return (
    <Box component="fieldset" aria-describedby={id} sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}>
      <FormLabel component="legend" required={required} error={Boolean(sharedError)} sx={{ p: 0 }}>
        {legend}
      </FormLabel>
      {LANGUAGES.map((language) => {
        const error = messageOf(errorAt(bound.error, language));
        return (
          <TextField
            key={language}
            value={texts[language] ?? ''}
            onChange={({ target }) =>
              bound.onChange({ ...texts, [language]: target.value || undefined })
            }
            error={Boolean(error ?? sharedError)}
            helperText={error}
            multiline={multiline}
            autoComplete="off"
            sx={{ mt: 0.75 }}
            slotProps={{
              htmlInput: {
                lang: language,
                'aria-label': `${label}: ${common.languages[language]}`,
              },
              input: {
                sx: multiline ? stackedOnPhones : undefined,
                startAdornment: (
                  <Box aria-hidden sx={{ flex: '0 0 74px', color: 'text.secondary', fontSize: 13 }}>
                    {common.languages[language]}
                  </Box>
                ),
              },
            }}
          />
        );
      })}
      <FormControl error={Boolean(sharedError)} sx={{ display: 'flex' }}>
        <FormHelperText id={id}>{sharedError ?? hint}</FormHelperText>
      </FormControl>
    </Box>
  );
}

/** One text for each language, held as one value so that a rule can span them. */
export function ByLanguageInput({
  source,
  ...props
}: InputProps & { multiline?: boolean }): ReactNode {
  return <ByLanguageField {...props} bound={useBound<ByLanguage | undefined>(source, {})} />;
}
