import VolumeUpRounded from '@mui/icons-material/VolumeUpRounded';
import { Box, IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../lib/i18n/use-wording';
import { speak, type Spoken } from '../lib/speech';
import { toast } from '../lib/toast';

const SLOW_RATE = 0.6;

/** Says a text aloud, or tells the learner why the device cannot. */
export function useSay(): (sound: Spoken, rate?: number) => Promise<void> {
  const { t, common } = useWording();
  return async (sound, rate) => {
    if (await speak(sound, rate)) return;
    toast.info(t('study.noVoice', { language: common.languages[sound.language] }));
  };
}

interface Props {
  sound: Spoken;
  slow?: boolean;
  large?: boolean;
  /** The text is the answer, so the button's name must not give it away. */
  secret?: boolean;
}

export function SoundButton({ sound, slow, large, secret }: Props): ReactNode {
  const { t } = useWording();
  const say = useSay();
  const action = t(slow ? 'study.listenSlowly' : 'study.listen', {
    text: secret ? t('study.theWord') : sound.text,
  });
  // Voice control calls a button by what it shows, so the name holds that too.
  const label = slow ? `${action}, ${SLOW_RATE}×` : action;

  return (
    <IconButton
      aria-label={label}
      title={label}
      onClick={() => say(sound, slow ? SLOW_RATE : 1)}
      // The focus stays where it was: in the answer field, or where Space flips the card.
      onMouseDown={(event) => event.preventDefault()}
      sx={{
        color: 'primary.ink',
        '&, &:hover': { bgcolor: 'primary.soft' },
        ...(large && { width: 76, height: 76 }),
      }}
    >
      {slow ? (
        <Box
          aria-hidden
          component="span"
          sx={{ fontSize: '0.8125rem', fontWeight: 900, whiteSpace: 'nowrap' }}
        >
          {SLOW_RATE}×
        </Box>
      ) : (
        <VolumeUpRounded fontSize={large ? 'large' : 'medium'} />
      )}
    </IconButton>
  );
}
