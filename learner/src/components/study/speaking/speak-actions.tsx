import type { Grade } from '@hangil/shared/grading/notes';
import type { Rating } from '@hangil/shared/study/exercises';
import MicRounded from '@mui/icons-material/MicRounded';
import StopRounded from '@mui/icons-material/StopRounded';
import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../../lib/i18n/use-wording';
import { GoOnButton, Hint, TONES, Verdict } from '../feedback';
import { StudyActions } from '../study-frame';

interface Props {
  /** Of what was last heard. */
  grade: Grade | undefined;
  /** The microphone is listening. */
  open: boolean;
  /** Recognition is not in use, so the learner judges for themselves. */
  selfRated: boolean;
  onSay: () => void;
  onStop: () => void;
  onRate: (rating: Rating) => void;
  onSkip: () => void;
  onDone: () => void;
}

export function SpeakActions(props: Props): ReactNode {
  const { grade, open, selfRated, onSay, onStop, onRate, onSkip, onDone } = props;
  const { t } = useWording();
  const verdict = grade?.verdict;
  const tone = verdict && TONES[verdict];
  const sayButton = (variant: 'contained' | 'outlined'): ReactNode => (
    <Button variant={variant} size="large" startIcon={<MicRounded />} onClick={onSay}>
      {t(grade ? 'speak.again' : 'speak.say')}
    </Button>
  );
  let actions = (
    <>
      <Button variant="outlined" size="large" onClick={onSkip}>
        {t('study.skip')}
      </Button>
      {sayButton('contained')}
    </>
  );
  if (open) {
    actions = (
      <Button
        variant="contained"
        size="large"
        color="error"
        startIcon={<StopRounded />}
        onClick={onStop}
      >
        {t('speak.stop')}
      </Button>
    );
  } else if (tone === 'success' || tone === 'error') {
    actions = (
      <>
        {sayButton('outlined')}
        <GoOnButton color={tone} onClick={onDone}>
          {t('study.continue')}
        </GoOnButton>
      </>
    );
  } else if (selfRated) {
    actions = (
      <>
        <Button variant="outlined" size="large" onClick={() => onRate('again')} sx={{ px: 1 }}>
          {t('speak.notYet')}
        </Button>
        <Button variant="contained" size="large" onClick={() => onRate('good')} sx={{ px: 1 }}>
          {t('speak.sounded')}
        </Button>
      </>
    );
  }

  let message: ReactNode = (open || selfRated) && (
    <Typography sx={{ mb: 1, fontWeight: 700, textAlign: 'center' }}>
      {t(open ? 'speak.listening' : 'speak.rateYourself')}
    </Typography>
  );
  if (grade && !open)
    message =
      verdict === 'retry' ? (
        <Hint grade={grade} />
      ) : (
        <Verdict
          grade={grade}
          title={t(verdict === 'correct' ? 'speak.success' : 'speak.failure')}
        />
      );

  return (
    <StudyActions tone={open ? undefined : tone} message={message}>
      {actions}
    </StudyActions>
  );
}
