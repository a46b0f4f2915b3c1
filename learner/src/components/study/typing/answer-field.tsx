import type { Language } from '@hangil/shared/language/languages';
import { MAX_ANSWER_LENGTH } from '@hangil/shared/study/exercises';
import { InputBase } from '@mui/material';
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect } from 'react';
import { useWording } from '../../../lib/i18n/use-wording';
import { HangulKeyboard } from './hangul-keyboard';
import { KeyboardOffer, KeyboardSwitch, useKeyboardChoice } from './keyboard-switch';

/** What a key reports while an input method has it. Safari sends such an Enter after `compositionend`. */
const IME_KEY_CODE = 229;

export type Field = RefObject<HTMLTextAreaElement | null>;

/** Hands over what is typed, unless that is nothing. */
export function takeAnswer(field: Field, take: (typed: string) => void): void {
  // Leaving the field ends a composition, so that its last syllable counts here and leaks nowhere.
  field.current?.blur();
  const typed = field.current?.value
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .normalize('NFC')
    .trim()
    .slice(0, MAX_ANSWER_LENGTH);
  if (typed) take(typed);
  else field.current?.focus();
}

interface Props {
  field: Field;
  language: Language;
  closed?: boolean;
  /** For a sentence: what the field starts with. It then has room for several lines. */
  sentence?: string;
  /** For someone learning to type: the keyboard starts open, and marks the key to press. */
  guide?: { next: string | undefined };
  onEnter: () => void;
}

/** Uncontrolled, so that React never rewrites it in the middle of a syllable. */
export function AnswerField({
  field,
  language,
  closed,
  sentence,
  guide,
  onEnter,
}: Props): ReactNode {
  const { t, common } = useWording();
  const [wanted, toggle] = useKeyboardChoice(guide !== undefined);
  const keyboard = wanted && language === 'ko' && !closed;
  useEffect(() => {
    if (closed) return;
    // A phone reads `inputMode` only as the field gains the focus.
    field.current?.blur();
    field.current?.focus();
    field.current?.setSelectionRange(MAX_ANSWER_LENGTH, MAX_ANSWER_LENGTH);
  }, [field, keyboard, closed]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (event.keyCode !== IME_KEY_CODE && !event.repeat) onEnter();
  }

  const long = sentence !== undefined;
  return (
    <>
      <InputBase
        fullWidth
        inputRef={field}
        readOnly={closed}
        defaultValue={sentence}
        multiline={long}
        minRows={long ? 2 : undefined}
        onKeyDown={onKeyDown}
        placeholder={t('study.typeIn', { language: common.languages[language] })}
        endAdornment={
          language === 'ko' && !closed && <KeyboardSwitch on={wanted} onToggle={toggle} />
        }
        inputProps={{
          'aria-label': t(long ? 'write.yourSentence' : 'study.yourAnswer'),
          lang: language,
          maxLength: MAX_ANSWER_LENGTH,
          inputMode: keyboard ? 'none' : undefined,
          autoComplete: 'off',
          autoCapitalize: 'none',
          autoCorrect: 'off',
          spellCheck: false,
          enterKeyHint: 'done',
        }}
        sx={{
          minHeight: 60,
          px: 1.75,
          py: long ? 1.25 : 0,
          fontSize: long ? '1.1875rem' : '1.375rem',
          fontWeight: 600,
          '& ::placeholder': { fontSize: '1rem' },
        }}
      />
      {keyboard && <HangulKeyboard field={field} marked={guide?.next} />}
      {language === 'ko' && !closed && !wanted && <KeyboardOffer onAccept={toggle} />}
    </>
  );
}
