import { Box } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { type FieldValues, useController } from 'react-hook-form';
import { FieldError } from '../../../components/form/field-error';
import type { FieldProps } from '../../../components/form/text-field';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { RATINGS, Star } from './stars';

const target = {
  position: 'relative',
  display: 'flex',
  '& input': {
    position: 'absolute',
    inset: 0,
    width: 1,
    height: 1,
    m: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  '& :focus-visible + svg': { outline: '3px solid', borderRadius: 1.5 },
};

/** Radio buttons drawn as stars, so that the arrow keys choose. */
export function StarField<Values extends FieldValues>({
  form,
  name,
  label,
}: FieldProps<Values>): ReactNode {
  const t = useNamespace('home');
  const id = useId();
  const {
    field: { ref, value, onChange },
    fieldState: { error },
  } = useController({ control: form.fields.control, name });
  return (
    <Box role="radiogroup" aria-labelledby={id} aria-describedby={error && `${id}-error`}>
      <Box id={id} sx={{ fontWeight: 700 }}>
        {label}
      </Box>
      <Box sx={{ display: 'flex' }}>
        {RATINGS.map((star) => (
          <Box key={star} sx={target}>
            <input
              type="radio"
              name={id}
              ref={star === 1 ? ref : undefined}
              aria-label={t('reviews.stars', { count: star })}
              checked={star === value}
              onChange={() => onChange(star)}
            />
            <Star lit={star <= value} size={48} />
          </Box>
        ))}
      </Box>
      <FieldError id={`${id}-error`} message={error && t('reviews.chooseRating')} />
    </Box>
  );
}
