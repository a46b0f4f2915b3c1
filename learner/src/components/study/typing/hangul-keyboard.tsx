import BackspaceOutlined from '@mui/icons-material/BackspaceOutlined';
import ArrowUpwardRounded from '@mui/icons-material/ArrowUpwardRounded';
import KeyboardReturnRounded from '@mui/icons-material/KeyboardReturnRounded';
import { Box } from '@mui/material';
import { type ReactNode, type RefObject, useRef, useState } from 'react';
import { BACKSPACE, pressKey, type Typing } from '../../../lib/hangul-typing';
import { useWording } from '../../../lib/i18n/use-wording';
import { Key } from './key';

/** The standard two-set layout, so that what is learned here carries over to a real keyboard. */
const ROWS = {
  top: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ',
  shifted: 'ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ',
  middle: 'ㅁㄴㅇㄹㅎㅗㅓㅏㅣ',
  digits: '1234567890',
  bottom: 'ㅋㅌㅊㅍㅠㅜㅡ',
};

const row = { display: 'flex', justifyContent: 'center', gap: '3px' };

export function HangulKeyboard({
  field,
  prose,
  marked,
}: {
  /** The key to press next. */
  marked?: string;
  /** Adds what an essay needs: digits, more punctuation and a new line. */
  prose?: boolean;
  field: RefObject<HTMLTextAreaElement | null>;
}): ReactNode {
  const { t } = useWording();
  const [shift, setShift] = useState(false);
  const last = useRef<Typing>(undefined);

  function press(key: string): void {
    const input = field.current;
    if (!input) return;
    const { value, selectionStart, selectionEnd, maxLength } = input;
    const text = value.slice(0, selectionStart);
    const selected = selectionEnd > selectionStart;
    // A syllable goes on only where this keyboard left off.
    const composing = !selected && last.current?.text === text && last.current.composing;
    const next =
      selected && key === BACKSPACE ? { text, composing } : pressKey({ text, composing }, key);
    if (next.text.length + value.length - selectionEnd > maxLength) return;
    last.current = next;
    input.setRangeText(next.text, 0, selectionEnd, 'end');
    input.dispatchEvent(new Event('input', { bubbles: true }));
    // A browser follows the caret only for its own keyboard.
    if (selectionEnd === value.length) input.scrollTo(0, input.scrollHeight);
    setShift(false);
  }

  const [shown, hidden] = shift ? [ROWS.shifted, ROWS.top] : [ROWS.top, ROWS.shifted];
  const needsShift = marked !== undefined && hidden.includes(marked) && !shown.includes(marked);
  const letters = (keys: string): ReactNode =>
    Array.from(keys, (key, at) => (
      <Key key={at} marked={key === marked} onPress={() => press(key)}>
        {key}
      </Key>
    ));
  return (
    <Box
      component="fieldset"
      aria-label={t('keyboard.name')}
      sx={{
        display: 'grid',
        gap: '5px',
        minWidth: 0,
        m: 0,
        mx: { xs: -1.5, sm: 0 },
        mt: 'auto',
        p: 0,
        border: 0,
      }}
    >
      {prose && <Box sx={row}>{letters(ROWS.digits)}</Box>}
      <Box sx={row}>{letters(shown)}</Box>
      <Box sx={{ ...row, px: '5%', '& > *': { flexGrow: 1 } }}>{letters(ROWS.middle)}</Box>
      <Box sx={row}>
        <Key
          width={1.5}
          label={t('keyboard.shift')}
          pressed={shift}
          marked={needsShift}
          onPress={() => setShift(!shift)}
        >
          <ArrowUpwardRounded />
        </Key>
        {letters(ROWS.bottom)}
        <Key
          width={1.5}
          label={t('keyboard.backspace')}
          marked={marked === BACKSPACE}
          onPress={() => press(BACKSPACE)}
        >
          <BackspaceOutlined fontSize="small" />
        </Key>
      </Box>
      <Box sx={row}>
        <Key width={1.5} marked={marked === '?'} onPress={() => press('?')}>
          ?
        </Key>
        {prose && letters('%,')}
        <Key
          width={prose ? 3.5 : 7}
          label={t('keyboard.space')}
          marked={marked === ' '}
          onPress={() => press(' ')}
        >
          ␣
        </Key>
        <Key width={1.5} marked={marked === '.'} onPress={() => press('.')}>
          .
        </Key>
        {prose && (
          <Key width={1.5} label={t('keyboard.newLine')} onPress={() => press('\n')}>
            <KeyboardReturnRounded fontSize="small" />
          </Key>
        )}
      </Box>
    </Box>
  );
}
