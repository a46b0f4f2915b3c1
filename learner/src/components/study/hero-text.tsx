import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Phrase } from '../../lib/study/deck';

/** As large as its length allows. `children` draws the same text another way. */
export function HeroText({
  phrase: { text, language },
  children,
}: {
  phrase: Phrase;
  children?: ReactNode;
}): ReactNode {
  // A Hangul syllable is about two Latin letters wide.
  const width = text.length * (language === 'ko' ? 2 : 1);
  const size = width <= 10 ? 3.25 : width <= 24 ? 2.25 : width <= 50 ? 1.75 : 1.375;
  return (
    <Box
      component="p"
      lang={language}
      sx={{
        m: 0,
        fontSize: { xs: `${size}rem`, sm: `${size * 1.25}rem` },
        fontWeight: language === 'ko' ? 700 : 800,
        lineHeight: 1.25,
        textAlign: 'center',
        textWrap: 'balance',
        whiteSpace: 'pre-line',
      }}
    >
      {children ?? text}
    </Box>
  );
}
