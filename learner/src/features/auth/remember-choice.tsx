import { Checkbox, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';

interface Props {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** Without it, a new learner would come back for their first review to an ended login. */
export function RememberChoice({ checked, onChange }: Props): ReactNode {
  const { t } = useWording();
  return (
    <FormControlLabel
      label={t('auth.remember')}
      sx={{ mr: 0, my: -1 }}
      control={<Checkbox checked={checked} onChange={({ target }) => onChange(target.checked)} />}
    />
  );
}
