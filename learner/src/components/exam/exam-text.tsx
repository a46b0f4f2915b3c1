import { piecesOf } from '@hangil/shared/exams/underline';
import type { Language } from '@hangil/shared/language/languages';
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** A paper's words, with their line breaks and underlines. It takes the size of what is around it. */
export function ExamText({ text, language }: { text: string; language: Language }): ReactNode {
  return (
    <Box
      component="span"
      lang={language}
      sx={{ whiteSpace: 'pre-wrap', '& u': { textUnderlineOffset: '0.25em' } }}
    >
      {piecesOf(text).map((piece, at) =>
        piece.underlined ? <u key={at}>{piece.text}</u> : piece.text,
      )}
    </Box>
  );
}
