import type { ShownPassage } from '@hangil/shared/exams/attempt';
import type { Language } from '@hangil/shared/language/languages';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { ExamText } from './exam-text';
import { Recording } from './recording';
import { SpokenScript } from './spoken-script';

interface Props {
  /** A question or a passage. Use its id as the `key`. */
  of: Pick<ShownPassage, 'audio' | 'script'>;
  language: Language;
  /** Shows the script from the start, as a review does. */
  transcript?: boolean;
}

/** Its recording, or else its script in the device's voice. Nothing, when it has neither. */
export function ExamSound({ of: { audio, script }, language, transcript }: Props): ReactNode {
  const t = useNamespace('exams');
  const [asked, setAsked] = useState(false);
  const showsText = transcript || asked;
  if (!audio && !script) return null;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1 }}>
      {audio && <Recording link={audio} label={t('sound.recording')} />}
      {!audio && script && (
        <SpokenScript
          script={script}
          language={language}
          onShowText={showsText ? undefined : () => setAsked(true)}
        />
      )}
      {script && showsText && (
        <Box sx={{ p: 1.5, borderRadius: 1.75, bgcolor: 'action.hover', lineHeight: 1.7 }}>
          <Typography variant="body2" color="textSecondary">
            {t('sound.transcript')}
          </Typography>
          <ExamText text={script} language={language} />
        </Box>
      )}
    </Box>
  );
}
