import type { Language } from '@hangil/shared/language/languages';
import { MAX_ANSWER_LENGTH } from '@hangil/shared/study/exercises';
import { InputBase } from '@mui/material';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect } from 'react';
import { useWording } from '../../lib/i18n/use-wording';

/** What a key reports while an input method has it. Safari sends such an Enter after `compositionend`. */
const IME_KEY_CODE = 229;

interface Props {
  field: RefObject<HTMLInputElement | null>;
  language: Language;
  closed: boolean;
  onEnter: () => void;
}

/** Uncontrolled, so that React never rewrites it in the middle of a syllable. */
export function AnswerField({ field, language, closed, onEnter }: Props): ReactNode {
  const { t, common } = useWording();
  useEffect(() => field.current?.focus(), [field]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE)
      return;
    event.preventDefault();
    if (!event.repeat) onEnter();
  }

  return (
    <InputBase
      fullWidth
      inputRef={field}
      readOnly={closed}
      onKeyDown={onKeyDown}
      placeholder={t('study.typeIn', { language: common.languages[language] })}
      inputProps={{
        'aria-label': t('study.yourAnswer'),
        lang: language,
        maxLength: MAX_ANSWER_LENGTH,
        autoComplete: 'off',
        autoCapitalize: 'none',
        autoCorrect: 'off',
        spellCheck: false,
        enterKeyHint: 'done',
      }}
      sx={{
        minHeight: 60,
        fontSize: '1.375rem',
        fontWeight: 600,
        '& input::placeholder': { fontSize: '1rem' },
      }}
    />
  );
}
