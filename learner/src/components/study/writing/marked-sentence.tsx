import type { Note } from '@hangil/shared/grading/notes';
import type { Span } from '@hangil/shared/korean/written-words';
import type { Language } from '@hangil/shared/language/languages';
import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { MarkedText } from '../../mark';

interface Props {
  text: string;
  language: Language;
  notes: Note[];
  /** Where the word is used, which is marked when there is no fault to mark. */
  uses?: Span[];
}

export function MarkedSentence({ text, language, notes, uses = [] }: Props): ReactNode {
  const faults = notes.flatMap(({ given }) => {
    const start = given ? text.indexOf(given) : -1;
    return given && start >= 0 ? { start, end: start + given.length } : [];
  });
  return (
    <Typography lang={language} sx={{ fontSize: '1.25rem', fontWeight: 600, lineHeight: 1.7 }}>
      <MarkedText
        text={text}
        spans={notes.length > 0 ? faults : uses}
        tone={notes.length > 0 ? 'error' : 'primary'}
      />
    </Typography>
  );
}
