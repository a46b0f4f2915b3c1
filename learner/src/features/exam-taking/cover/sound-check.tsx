import type { ExamDetails } from '@hangil/shared/exams/contract';
import type { Language } from '@hangil/shared/language/languages';
import MusicNoteRounded from '@mui/icons-material/MusicNoteRounded';
import VolumeUpRounded from '@mui/icons-material/VolumeUpRounded';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useEffect, useState } from 'react';
import { Callout } from '../../../components/callout';
import { Dialog } from '../../../components/dialog';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { mayBeHeard, playRecording, speak, stopSpeaking } from '../../../lib/speech';
import { chatAppOf } from '../../../lib/chat-app';
import { OpenInBrowser } from './open-in-browser';
import { chime } from './tone';

const SENTENCES: Record<Language, string> = {
  ko: '안녕하세요. 소리가 잘 들립니까?',
  en: 'Hello. Can you hear this clearly?',
  vi: 'Xin chào. Bạn có nghe rõ không?',
};

interface Props {
  exam: ExamDetails;
  starting: boolean;
  onStart: () => void;
  onClose: () => void;
}

export function SoundCheck({
  exam: { sound, language },
  starting,
  onStart,
  onClose,
}: Props): ReactNode {
  const t = useNamespace('exams');
  const { common } = useWording();
  const sentence = { text: SENTENCES[language], language };
  const named = { language: common.languages[language] };
  const [noVoice, setNoVoice] = useState(sound.voice && !mayBeHeard(sentence));
  const [silent, setSilent] = useState(false);
  const chatApp = chatAppOf(navigator.userAgent);
  const troubled = noVoice || silent;
  useEffect(() => stopSpeaking, []);

  async function playTone(): Promise<void> {
    const address = URL.createObjectURL(chime());
    if (!(await playRecording(address))) setSilent(true);
    URL.revokeObjectURL(address);
  }

  return (
    <Dialog
      title={t('check.title')}
      onClose={onClose}
      actions={
        <Button variant="contained" loading={starting} onClick={onStart}>
          {t(troubled ? 'check.startAnyway' : 'check.start')}
        </Button>
      }
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
        <Typography color="textSecondary">{t('check.lead')}</Typography>
        {sound.recordings && (
          <Button variant="outlined" startIcon={<MusicNoteRounded />} onClick={playTone}>
            {t('check.tone')}
          </Button>
        )}
        {sound.voice && (
          <Button
            variant="outlined"
            startIcon={<VolumeUpRounded />}
            onClick={async () => setNoVoice(!(await speak(sentence)))}
          >
            {t('check.voice', named)}
          </Button>
        )}
        {!troubled && <Button onClick={() => setSilent(true)}>{t('check.silent')}</Button>}
        {noVoice && <Callout tone="warning">{t('check.noVoice', named)}</Callout>}
        {(troubled || chatApp) && <OpenInBrowser chatApp={chatApp} />}
        {troubled && (
          <Box
            component="ul"
            sx={{ display: 'grid', gap: 0.75, m: 0, pl: 2.5, typography: 'body2' }}
          >
            {silent && <li>{t('check.volume')}</li>}
            {sound.voice && <li>{t('check.android', named)}</li>}
            {sound.voice && <li>{t('check.iphone', named)}</li>}
          </Box>
        )}
      </Box>
    </Dialog>
  );
}
