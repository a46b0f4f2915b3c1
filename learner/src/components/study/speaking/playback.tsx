import FiberManualRecordRounded from '@mui/icons-material/FiberManualRecordRounded';
import PlayArrowRounded from '@mui/icons-material/PlayArrowRounded';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../../lib/i18n/use-wording';
import { playRecording, type Spoken } from '../../../lib/speech';
import { toast } from '../../../lib/toast';
import { useSay } from '../../sound-button';

interface Props {
  model: Spoken;
  recording: string | undefined;
  onRecord: () => void;
}

/** The learner's own voice next to the model's. */
export function Playback({ model, recording, onRecord }: Props): ReactNode {
  const { t } = useWording();
  const say = useSay();
  async function playOwn(address: string): Promise<void> {
    if (!(await playRecording(address))) toast.info(t('speak.cannotPlay'));
  }
  return (
    <div>
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          gap: 1,
          '& > *': { flex: 'auto', px: 1.25, fontSize: '0.9375rem' },
        }}
      >
        <Button variant="outlined" startIcon={<PlayArrowRounded />} onClick={() => say(model)}>
          {t('speak.model')}
        </Button>
        {recording && (
          <Button
            variant="outlined"
            startIcon={<PlayArrowRounded />}
            onClick={() => playOwn(recording)}
          >
            {t('speak.yours')}
          </Button>
        )}
        <Button
          variant="outlined"
          startIcon={<FiberManualRecordRounded sx={{ color: 'error.ink' }} />}
          onClick={onRecord}
        >
          {t('speak.record')}
        </Button>
      </Box>
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ mt: 0.5, textAlign: 'center', fontSize: '0.8125rem' }}
      >
        {t('speak.staysHere')}
      </Typography>
    </div>
  );
}
