import VolumeUpRounded from '@mui/icons-material/VolumeUpRounded';
import { IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../lib/i18n/use-wording';
import { speak, type Spoken } from '../lib/speech';
import { toast } from '../lib/toast';

export function SoundButton({ sound }: { sound: Spoken }): ReactNode {
  const { t, common } = useWording();
  async function play(): Promise<void> {
    if (!(await speak(sound)))
      toast.info(t('study.noVoice', { language: common.languages[sound.language] }));
  }
  return (
    <IconButton
      aria-label={t('study.listen', { text: sound.text })}
      onClick={play}
      // The focus stays where it was: in the answer field, or where Space flips the card.
      onMouseDown={(event) => event.preventDefault()}
      sx={{ color: 'primary.ink', '&, &:hover': { bgcolor: 'primary.soft' } }}
    >
      <VolumeUpRounded />
    </IconButton>
  );
}
