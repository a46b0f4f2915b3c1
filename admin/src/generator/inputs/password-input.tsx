import { generatePassword } from '@hangil/shared/users/password';
import AutorenewRounded from '@mui/icons-material/AutorenewRounded';
import ContentCopyRounded from '@mui/icons-material/ContentCopyRounded';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { Box, Button, IconButton, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { copyText } from '../../components/clipboard';
import { useToast } from '../../providers/toast';
import { useWording } from '../../providers/wording';
import type { InputProps } from '../definition';
import { useTextField } from './use-text-field';

export function PasswordInput(input: InputProps): ReactNode {
  const { t } = useWording();
  const toast = useToast();
  const { onChange, helperText, ...field } = useTextField(input);
  const [shown, setShown] = useState(false);

  function generate(): void {
    onChange(generatePassword());
    setShown(true);
  }

  async function copy(): Promise<void> {
    if (await copyText(field.value)) return toast.done(t('password.copied'));
    setShown(true);
    toast.failed({ message: t('password.copyFailed') });
  }

  const lead = helperText ?? t(input.required ? 'password.tell' : 'password.keep');
  return (
    <Box>
      <TextField
        {...field}
        type={shown ? 'text' : 'password'}
        autoComplete="new-password"
        onChange={({ target }) => onChange(target.value)}
        helperText={
          <>
            <Box component="span" sx={{ display: 'block' }}>
              {lead}
            </Box>
            {t('password.rules')}
          </>
        }
        slotProps={{
          htmlInput: { spellCheck: false, autoCapitalize: 'none' },
          input: {
            sx: { pr: 0 },
            endAdornment: (
              <IconButton
                aria-label={t(shown ? 'password.hide' : 'password.show')}
                onClick={() => setShown(!shown)}
              >
                {shown ? <VisibilityOffOutlined /> : <VisibilityOutlined />}
              </IconButton>
            ),
          },
        }}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1.5 }}>
        <Button variant="outlined" startIcon={<AutorenewRounded />} onClick={generate}>
          {t('password.generate')}
        </Button>
        {field.value && (
          <Button startIcon={<ContentCopyRounded />} onClick={copy}>
            {t('password.copy')}
          </Button>
        )}
      </Box>
    </Box>
  );
}
