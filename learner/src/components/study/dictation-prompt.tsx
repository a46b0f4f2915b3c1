import { Box, Button } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import { speak, type Spoken } from '../../lib/speech';
import { Callout } from '../callout';
import { SoundButton } from '../sound-button';

/** Plays at once, and has a way out for a silent phone or a noisy bus. */
export function DictationPrompt({
  sound,
  onSkip,
}: {
  sound: Spoken;
  onSkip?: () => void;
}): ReactNode {
  const { t, common } = useWording();
  const [silent, setSilent] = useState(false);
  useEffect(() => void speak(sound).then((said) => setSilent(!said)), [sound]);
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
        <SoundButton sound={sound} secret large />
        <SoundButton sound={sound} secret slow />
      </Box>
      {silent && (
        <Callout tone="warning">
          {t('study.noVoice', { language: common.languages[sound.language] })}
        </Callout>
      )}
      {onSkip && (
        <Button onClick={onSkip} sx={{ fontSize: '0.875rem' }}>
          {t('study.cannotListen')}
        </Button>
      )}
    </>
  );
}
