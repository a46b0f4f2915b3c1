import { type Language, LANGUAGES } from '@hangil/shared/language/languages';
import { Box, Checkbox, Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { Flag } from '../../../components/flag';
import { useBillingWording } from '../use-billing-wording';

interface Props {
  chosen: Language[];
  onChange: (chosen: Language[]) => void;
}

export function LanguageChoice({ chosen, onChange }: Props): ReactNode {
  const { app, common } = useBillingWording();
  const toggle = (language: Language): void =>
    onChange(
      chosen.includes(language) ? chosen.filter((one) => one !== language) : [...chosen, language],
    );
  return (
    <Box
      component="fieldset"
      aria-label={app('plan.languages')}
      sx={{
        display: 'grid',
        gridTemplateColumns: { sm: 'repeat(3, 1fr)' },
        gap: 1,
        m: 0,
        p: 0,
        border: 0,
      }}
    >
      {LANGUAGES.map((language) => (
        <Paper
          component="label"
          key={language}
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 1.25,
            minHeight: 52,
            px: 2,
            borderRadius: 1.75,
            fontWeight: 700,
            cursor: 'pointer',
            ...(chosen.includes(language) && {
              borderColor: 'primary.ink',
              bgcolor: 'primary.soft',
            }),
          }}
        >
          <Checkbox
            sx={{ m: -1.25 }}
            checked={chosen.includes(language)}
            onChange={() => toggle(language)}
          />
          <Flag language={language} />
          {common.languages[language]}
        </Paper>
      ))}
    </Box>
  );
}
