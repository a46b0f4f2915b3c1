import {
  meetsPasswordRule,
  PASSWORD_RULES,
  PASSWORD_STRENGTHS,
  passwordStrength,
} from '@hangil/shared/users/password';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import RadioButtonUncheckedRounded from '@mui/icons-material/RadioButtonUncheckedRounded';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';

const TONES = { weak: 'error', medium: 'warning', strong: 'success', veryStrong: 'success' };

export function PasswordMeter({ password }: { password: string }): ReactNode {
  const { t } = useWording();
  const strength = passwordStrength(password);
  const lit = password ? PASSWORD_STRENGTHS.indexOf(strength) + 1 : 0;
  const colour = `${TONES[strength]}.ink`;
  return (
    <Box sx={{ mt: -1 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5, height: 22 }}>
        {PASSWORD_STRENGTHS.map((step, index) => (
          <Box
            key={step}
            sx={{ flex: 1, height: 6, borderRadius: 1, bgcolor: index < lit ? colour : 'divider' }}
          />
        ))}
        <Typography
          component="output"
          variant="body2"
          sx={{ color: colour, fontWeight: 800, '&:not(:empty)': { ml: 1 } }}
        >
          {password ? t(`auth.strength.${strength}`) : null}
        </Typography>
      </Box>
      <Box
        component="ul"
        sx={{
          display: 'grid',
          gridTemplateColumns: 'auto auto',
          gap: '2px 8px',
          m: 0,
          mt: 0.5,
          p: 0,
          fontSize: '0.8125rem',
          fontWeight: 600,
        }}
      >
        {PASSWORD_RULES.map((rule) => {
          const met = meetsPasswordRule(password, rule);
          const Mark = met ? CheckCircleRounded : RadioButtonUncheckedRounded;
          return (
            <Box
              component="li"
              key={rule}
              sx={{
                display: 'flex',
                alignItems: 'center',
                gap: 0.5,
                color: met ? 'success.ink' : 'text.secondary',
              }}
            >
              <Mark
                titleAccess={t(met ? 'auth.ruleMet' : 'auth.ruleUnmet')}
                sx={{ fontSize: 16 }}
              />
              {t(`auth.rules.${rule}`)}
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}
