import { FORM_NAMES, type Forms } from '@hangil/shared/korean/conjugate';
import { Box, ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';
import { useSay } from '../../sound-button';
import { useWording } from '../../../lib/i18n/use-wording';

/** Each form is said when it is tapped. */
export function ConjugationTable({ forms }: { forms: Forms }): ReactNode {
  const { t } = useWording();
  const say = useSay();
  return (
    <Box
      component="ul"
      sx={{
        display: 'grid',
        gridTemplateColumns: '1fr 1fr',
        gap: 0.75,
        m: 0,
        p: 0,
        listStyle: 'none',
      }}
    >
      {FORM_NAMES.map((name) => (
        <li key={name}>
          <ButtonBase
            onClick={() => say({ text: forms[name], language: 'ko' })}
            sx={{
              display: 'block',
              width: 1,
              height: 1,
              px: 1.5,
              py: 1,
              borderRadius: 1.5,
              bgcolor: 'action.hover',
              textAlign: 'left',
            }}
          >
            <Box
              component="span"
              sx={{
                display: 'block',
                fontSize: '0.8125rem',
                fontWeight: 600,
                color: 'text.secondary',
              }}
            >
              {t(`card.forms.${name}`)}
            </Box>{' '}
            <Box component="span" lang="ko" sx={{ fontSize: '1.0625rem', fontWeight: 700 }}>
              {forms[name]}
            </Box>
          </ButtonBase>
        </li>
      ))}
    </Box>
  );
}
