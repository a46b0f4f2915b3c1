import { explain } from '@hangil/shared/grading/explain';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { gradeSample, SAMPLE_CHOICES } from './sample-question';

/** One question that a visitor can get wrong, and so see a mistake explained. */
export function TryIt(): ReactNode {
  const t = useNamespace('home');
  const { t: app, common } = useWording();
  const id = useId();
  const [given, setGiven] = useState<string>();
  const grade = given === undefined ? undefined : gradeSample(given);
  const ink = grade?.verdict === 'correct' ? 'success.ink' : 'error.ink';
  const why = grade?.notes.map((note) => explain(note, common.notes)).join(' ');
  return (
    <Box sx={{ display: 'grid', gap: 1, width: 1, textAlign: 'center' }}>
      <Typography id={id} sx={{ fontWeight: 800 }}>
        {t('pitch.mistakes.question')}
      </Typography>
      <Box sx={{ display: 'flex', gap: 1 }}>
        {SAMPLE_CHOICES.map((choice) => (
          <Button
            key={choice}
            lang="ko"
            variant="outlined"
            aria-describedby={id}
            aria-pressed={choice === given}
            onClick={() => setGiven(choice)}
            sx={{
              flex: 1,
              fontSize: '1.625rem',
              ...(choice === given && { color: ink, borderColor: ink }),
            }}
          >
            {choice}
          </Button>
        ))}
      </Box>
      <Typography component="output" variant="body2" sx={{ minHeight: '2lh' }}>
        {grade ? (
          <>
            <b>{app(why ? 'study.wrong' : 'study.correct')}</b>
            <br />
            {why}
          </>
        ) : (
          t('pitch.mistakes.hint')
        )}
      </Typography>
    </Box>
  );
}
