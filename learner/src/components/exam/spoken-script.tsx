import type { Language } from '@hangil/shared/language/languages';
import StopRounded from '@mui/icons-material/StopRounded';
import VolumeUpRounded from '@mui/icons-material/VolumeUpRounded';
import { Button } from '@mui/material';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { spokenScript } from '../../lib/exam/script';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { mayBeHeard, speak, stopSpeaking } from '../../lib/speech';
import { Callout } from '../callout';
import { silenceAllBut } from './recording';

interface Props {
  script: string;
  language: Language;
  /** Absent where the text is already on the page. */
  onShowText?: () => void;
}

/** The device's voice, standing in for a recording. */
export function SpokenScript({ script, language, onShowText }: Props): ReactNode {
  const t = useNamespace('exams');
  const { common } = useWording();
  const spoken = { text: spokenScript(script), language };
  const [state, setState] = useState<'ready' | 'speaking' | 'asked' | 'mute'>(
    mayBeHeard(spoken) ? 'ready' : 'mute',
  );
  const speaking = state === 'speaking';
  const turn = useRef(0);
  useEffect(() => (speaking ? stopSpeaking : undefined), [speaking]);

  async function play(): Promise<void> {
    const mine = ++turn.current;
    const settle = (next: 'asked' | 'mute'): void => {
      if (mine === turn.current) setState(next);
    };
    silenceAllBut();
    setState('speaking');
    if (!(await speak(spoken, 1, () => settle('asked')))) settle('mute');
  }
  function stop(): void {
    turn.current++;
    setState('asked');
  }

  return (
    <>
      <Button
        variant="outlined"
        startIcon={speaking ? <StopRounded /> : <VolumeUpRounded />}
        onClick={speaking ? stop : play}
        sx={{ color: 'primary.ink' }}
      >
        {t(speaking ? 'sound.stop' : 'sound.listen')}
      </Button>
      {state === 'mute' && (
        <Callout tone="warning">
          {t('sound.noVoice', { language: common.languages[language] })}
        </Callout>
      )}
      {/* Some phones claim to speak and make no sound, so the text is offered after any try. */}
      {onShowText && state !== 'ready' && (
        <Button onClick={onShowText}>
          {t(state === 'mute' ? 'sound.showText' : 'sound.heardNothing')}
        </Button>
      )}
    </>
  );
}
