import { MAX_BLANK_LENGTH, MAX_ESSAY_LENGTH } from '@hangil/shared/exams/constants';
import type { Language } from '@hangil/shared/language/languages';
import { Box, InputBase } from '@mui/material';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

/** What the server takes: a blank is one line, and pasted text can hold anything. */
const cleaned = (typed: string, essay: boolean): string =>
  essay ? typed : typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ');

interface Props {
  text: string;
  essay: boolean;
  label: string;
  mark?: string;
  language: Language;
  /** The on-screen keyboard is in use, so the phone's own stays down. */
  ownKeyboard: boolean;
  onFocus: (field: HTMLTextAreaElement | null) => void;
  onChange: (text: string) => void;
}

/** Uncontrolled, so that nothing rewrites it in the middle of a syllable. */
export function WritingField({
  text,
  essay,
  label,
  mark,
  language,
  ownKeyboard,
  onFocus,
  onChange,
}: Props): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const composing = useRef(false);
  const [initial] = useState(text);
  // Another tab or device has written something later.
  useLayoutEffect(() => {
    if (field.current && !composing.current && cleaned(field.current.value, essay) !== text)
      field.current.value = text;
  }, [text, essay]);

  return (
    <InputBase
      fullWidth
      multiline
      minRows={essay ? (ownKeyboard ? 4 : 7) : 1}
      maxRows={ownKeyboard ? 4 : 14}
      inputRef={field}
      defaultValue={initial}
      onFocus={() => onFocus(field.current)}
      onChange={({ target }) => onChange(cleaned(target.value, essay))}
      onCompositionStart={() => (composing.current = true)}
      onCompositionEnd={() => (composing.current = false)}
      onKeyDown={(event) => {
        if (!essay && event.key === 'Enter' && !event.nativeEvent.isComposing)
          event.preventDefault();
      }}
      startAdornment={
        mark && (
          <Box aria-hidden sx={{ mr: 1 }}>
            {mark}
          </Box>
        )
      }
      inputProps={{
        'aria-label': label,
        lang: language,
        maxLength: essay ? MAX_ESSAY_LENGTH : MAX_BLANK_LENGTH,
        inputMode: ownKeyboard ? 'none' : undefined,
        autoComplete: 'off',
        autoCapitalize: 'none',
        autoCorrect: 'off',
        spellCheck: false,
      }}
      sx={{ px: 1.75, py: 1.25, fontSize: '1.125rem', lineHeight: 1.7, '& textarea': { p: 0 } }}
    />
  );
}
