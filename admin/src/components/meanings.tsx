import { type ByLanguage, LANGUAGES } from '@hangil/shared/language/languages';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export function Meanings({ meanings }: { meanings: ByLanguage }): ReactNode {
  return LANGUAGES.filter((language) => meanings[language]).map((language, at) => (
    <Box key={language} component="span" lang={language} sx={{ color: at ? null : 'text.primary' }}>
      {at > 0 && ' · '}
      {meanings[language]}
    </Box>
  ));
}
