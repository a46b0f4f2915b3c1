import { Box, Button, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useController } from 'react-hook-form';
import { CopyButton } from '../../components/copy-button';
import { randomHex } from '../../components/random';
import { Tag } from '../../components/tag';
import type { InputProps } from '../../generator/definition';
import { useWording } from '../../providers/wording';
import { secretsQuery } from './queries';
import { REMOVED } from './setting-values';

const SECRET_BYTES = 20;

/** Write-only: it shows whether the secret is set, and can replace or remove it. */
export function SecretInput(props: InputProps & { generates?: boolean }): ReactNode {
  const { source, label, hint, generates } = props;
  const { t } = useWording();
  const isSet = useQuery(secretsQuery).data?.set.includes(source) ?? false;
  const { field, fieldState } = useController({ name: `secrets.${source}`, defaultValue: '' });
  const { ref, onChange } = field;
  const [generated, setGenerated] = useState<string>();
  const value = typeof field.value === 'string' ? field.value : '';
  const removed = field.value === REMOVED;
  const shown = value === generated;
  const state = removed ? 'removing' : isSet ? 'set' : 'unset';

  function generate(): void {
    const secret = randomHex(SECRET_BYTES);
    setGenerated(secret);
    onChange(secret);
  }

  return (
    <Box component="fieldset" aria-label={label} sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <TextField
        label={label}
        type={shown ? 'text' : 'password'}
        autoComplete="new-password"
        value={value}
        placeholder={state === 'set' ? t('settings.secret.keep') : undefined}
        onChange={({ target }) => onChange(target.value)}
        inputRef={ref}
        error={fieldState.invalid}
        helperText={fieldState.error?.message ?? (shown ? t('settings.secret.copyNow') : hint)}
        slotProps={{ input: { endAdornment: shown && <CopyButton label={label} text={value} /> } }}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mt: 1 }}>
        <Tag tone={removed ? 'warning' : isSet ? 'success' : 'neutral'}>
          {t(`settings.secret.${state}`)}
        </Tag>
        {generates && <Button onClick={generate}>{t('settings.secret.generate')}</Button>}
        {isSet && (
          <Button
            color={removed ? 'primary' : 'error'}
            onClick={() => onChange(removed ? '' : REMOVED)}
          >
            {t(removed ? 'settings.secret.undo' : 'settings.secret.remove')}
          </Button>
        )}
      </Box>
    </Box>
  );
}
