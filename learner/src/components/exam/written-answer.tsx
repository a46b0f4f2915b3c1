import { blanksOf, characterCount } from '@hangil/shared/exams/answers';
import type { AnswerValue, ShownQuestion } from '@hangil/shared/exams/attempt';
import { BLANK_MARKS } from '@hangil/shared/exams/constants';
import type { Language } from '@hangil/shared/language/languages';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { HangulKeyboard } from '../study/typing/hangul-keyboard';
import { KeyboardSwitch, useKeyboardChoice } from '../study/typing/keyboard-switch';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { WritingField } from './writing-field';

function EssayCount({
  essay,
  question: { minLength, maxLength },
}: {
  essay: string;
  question: ShownQuestion;
}): ReactNode {
  const t = useNamespace('exams');
  const count = characterCount(essay);
  const [missing, over] = [(minLength ?? 0) - count, count - (maxLength ?? Infinity)];
  const limited = minLength !== null || maxLength !== null;
  return (
    <Typography
      variant="body2"
      sx={{
        color: over > 0 ? 'error.ink' : limited && missing <= 0 ? 'success.ink' : 'text.secondary',
      }}
    >
      <b>{t('writing.count', { count })}</b>
      {limited && ' · '}
      {over > 0
        ? t('writing.over', { over })
        : missing > 0
          ? t('writing.missing', { missing })
          : limited && t('writing.within')}
    </Typography>
  );
}

interface Props {
  question: ShownQuestion;
  language: Language;
  value: AnswerValue | undefined;
  onChange: (value: string | string[]) => void;
}

/** An essay, or a field for each blank, with one on-screen keyboard that follows the focus. */
export function WrittenAnswer({ question, language, value, onChange }: Props): ReactNode {
  const t = useNamespace('exams');
  const [wanted, toggle] = useKeyboardChoice();
  const keyboard = wanted && language === 'ko';
  const essay = question.kind === 'essay';
  const texts = Array.from(
    { length: essay ? 1 : question.blankCount },
    (_, at) => blanksOf(value)[at] ?? '',
  );
  const fields = useRef<HTMLDivElement>(null);
  const active = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    active.current = fields.current?.querySelector('textarea') ?? null;
  }, []);

  return (
    <>
      <Box ref={fields} sx={{ display: 'grid', gap: 1 }}>
        {texts.map((text, at) => (
          <WritingField
            key={at}
            text={text}
            essay={essay}
            mark={texts.length > 1 ? BLANK_MARKS[at] : undefined}
            label={
              texts.length > 1 ? t('writing.blank', { mark: BLANK_MARKS[at] }) : t('writing.answer')
            }
            language={language}
            ownKeyboard={keyboard}
            onFocus={(field) => (active.current = field)}
            onChange={(typed) =>
              onChange(essay ? typed : texts.map((other, place) => (place === at ? typed : other)))
            }
          />
        ))}
      </Box>
      <Box sx={{ display: 'flex', alignItems: 'center', my: -1, pr: 1 }}>
        <Box sx={{ flex: 1 }}>
          {essay && <EssayCount essay={texts.join('')} question={question} />}
        </Box>
        {language === 'ko' && <KeyboardSwitch on={wanted} onToggle={toggle} />}
      </Box>
      {keyboard && <HangulKeyboard field={active} prose={essay} />}
    </>
  );
}
