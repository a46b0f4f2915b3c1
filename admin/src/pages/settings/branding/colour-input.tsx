import { isColour, mix } from '@hangil/shared/settings/colours';
import { Box, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import type { InputProps } from '../../../generator/definition';
import { useTextField } from '../../../generator/inputs/use-text-field';
import { useWording } from '../../../providers/wording';

const swatch = {
  flex: 'none',
  width: 44,
  height: 44,
  ml: -1,
  p: 0.5,
  border: 0,
  background: 'none',
  cursor: 'pointer',
};

export function ColourInput(input: InputProps): ReactNode {
  const { t } = useWording();
  const { onChange, ...field } = useTextField(input);
  const picker = (
    <Box
      component="input"
      type="color"
      aria-label={t('settings.brand.pick', { label: input.label })}
      // The browser's picker takes six digits only.
      value={isColour(field.value) ? mix(field.value, field.value, 0) : '#ffffff'}
      onChange={({ target }) => onChange(target.value)}
      sx={swatch}
    />
  );
  return (
    <TextField
      {...field}
      autoComplete="off"
      onChange={({ target }) => onChange(target.value.trim())}
      slotProps={{ input: { startAdornment: picker } }}
    />
  );
}
