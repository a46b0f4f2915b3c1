import KeyboardRounded from '@mui/icons-material/KeyboardRounded';
import { Button, IconButton } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useWording } from '../../../lib/i18n/use-wording';
import { readText, writeText } from '../../../lib/storage';

const KEYBOARD_KEY = 'hangulKeyboard';

/** Whether the learner wants the on-screen keyboard, and how to change that. */
export function useKeyboardChoice(atFirst = false): [boolean, () => void] {
  const [wanted, setWanted] = useState(() => {
    const chosen = readText(KEYBOARD_KEY);
    return chosen ? chosen === 'on' : atFirst;
  });
  function toggle(): void {
    writeText(KEYBOARD_KEY, wanted ? 'off' : 'on');
    setWanted(!wanted);
  }
  return [wanted, toggle];
}

export function KeyboardSwitch({ on, onToggle }: { on: boolean; onToggle: () => void }): ReactNode {
  const { t } = useWording();
  return (
    <IconButton
      aria-label={t('keyboard.name')}
      title={t('keyboard.name')}
      aria-pressed={on}
      onClick={onToggle}
      sx={{ mr: -1, '&[aria-pressed="true"]': { color: 'primary.ink', bgcolor: 'primary.soft' } }}
    >
      <KeyboardRounded />
    </IconButton>
  );
}

/** A beginner has no Korean keyboard, and would not guess what the icon is for. Shown until they choose. */
export function KeyboardOffer({ onAccept }: { onAccept: () => void }): ReactNode {
  const { t } = useWording();
  if (readText(KEYBOARD_KEY)) return null;
  return (
    <Button onClick={onAccept} sx={{ mt: -1, fontSize: '0.875rem' }}>
      {t('keyboard.offer')}
    </Button>
  );
}
