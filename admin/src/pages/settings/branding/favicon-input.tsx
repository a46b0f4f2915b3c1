import { DEFAULT_FAVICON } from '@hangil/shared/settings/site';
import { Box, Button, FormHelperText } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FileButton } from '../../../components/file-button';
import type { InputProps } from '../../../generator/definition';
import { useTextField } from '../../../generator/inputs/use-text-field';
import { useWording } from '../../../providers/wording';
import { shrinkIcon } from './shrink-icon';

export function FaviconInput(input: InputProps): ReactNode {
  const { t } = useWording();
  const { value, onChange, error, helperText } = useTextField(input);
  const read = useMutation({ mutationFn: shrinkIcon, onSuccess: (icon) => onChange(icon) });
  return (
    <Box
      component="fieldset"
      aria-label={input.label}
      sx={{ m: 0, p: 0, border: 0, minWidth: 0, gridColumn: '1 / -1' }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <img src={value || DEFAULT_FAVICON} alt="" width={48} height={48} />
        <FileButton
          variant="outlined"
          accept="image/*"
          loading={read.isPending}
          onFile={read.mutate}
        >
          {t('settings.brand.upload')}
        </FileButton>
        {value && (
          <Button color="error" onClick={() => onChange('')}>
            {t('settings.secret.remove')}
          </Button>
        )}
      </Box>
      <FormHelperText error={error || read.isError} aria-live="polite">
        {read.isError ? t('settings.brand.notPicture') : helperText}
      </FormHelperText>
    </Box>
  );
}
