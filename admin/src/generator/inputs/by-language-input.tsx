import { type ByLanguage, LANGUAGES } from '@hangil/shared/language/languages';
import { Box, FormControl, FormHelperText, FormLabel, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useInput } from 'react-admin';
import { get } from 'react-hook-form';
import { useWording } from '../../providers/wording';
import type { InputProps } from '../definition';

/** One text for each language, held as one value so that a rule can span them. */
export function ByLanguageInput(props: InputProps & { multiline?: boolean }): ReactNode {
  const { source, label, hint, required, multiline } = props;
  const { common } = useWording();
  const { id, field, fieldState } = useInput({ source });
  const texts: ByLanguage = field.value || {};
  const sharedError = fieldState.error?.message;

  return (
    <Box component="fieldset" aria-describedby={id} sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}>
      <FormLabel component="legend" required={required} error={Boolean(sharedError)} sx={{ p: 0 }}>
        {label}
      </FormLabel>
      {LANGUAGES.map((language) => {
        const error: string | undefined = get(fieldState.error, `${language}.message`);
        return (
          <TextField
            key={language}
            value={texts[language] ?? ''}
            onChange={({ target }) =>
              field.onChange({ ...texts, [language]: target.value || undefined })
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
