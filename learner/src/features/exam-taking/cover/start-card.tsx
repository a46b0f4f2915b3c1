import type { AttemptMode } from '@hangil/shared/exams/constants';
import type { ExamDetails } from '@hangil/shared/exams/contract';
import { Button, Paper, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { Callout } from '../../../components/callout';
import { UnlockButton } from '../../../components/unlock-button';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { formatMoment } from '../../../lib/moment';
import { handOver } from '../attempt-loader';
import { usePaths } from '../../../lib/exam/use-paths';
import { SittingTerms } from './sitting-terms';
import { SoundCheck } from './sound-check';

export function StartCard({ exam }: { exam: ExamDetails }): ReactNode {
  const t = useNamespace('exams');
  const { common, language } = useWording();
  const navigate = useNavigate();
  const { sitting } = usePaths(exam.sitting !== null);
  const [checking, setChecking] = useState<AttemptMode>();
  const start = useMutation({
    mutationFn: (mode: AttemptMode) =>
      api('POST /practice-tests/{id}/attempts', { params: { id: exam.id }, body: { mode } }),
  });
  const open = (mode: AttemptMode): void =>
    start.mutate(mode, {
      onSuccess(attempt) {
        handOver(attempt);
        void navigate(sitting(attempt.id), { replace: true });
      },
      onError: () => setChecking(undefined),
    });
  const begin = exam.sound.recordings || exam.sound.voice ? setChecking : open;
  const busy = start.isPending || start.isSuccess;
  const practice = exam.open.find(({ mode }) => mode === 'practice');
  const state = exam.sitting?.state ?? 'open';
  const canStart = exam.available && !exam.locked && state === 'open';
  const canPractise = canStart && !exam.sitting;
  const needsPlan = exam.available && exam.locked && (state === 'open' || state === 'scheduled');
  const inTurn = exam.sections.length > 1 && exam.sections.every(({ minutes }) => minutes !== null);

  return (
    <Paper sx={{ display: 'grid', gap: 1.5, p: { xs: 2, sm: 3 }, gridRow: { md: 'span 2' } }}>
      {!exam.available && <Callout tone="info">{t('cover.withdrawn')}</Callout>}
      {exam.sitting && <SittingTerms exam={exam} sitting={exam.sitting} />}
      {!exam.sitting && exam.withheldUntil && (
        <Callout tone="success">
          {t('sitting.resultsAt', { time: formatMoment(exam.withheldUntil, language) })}
        </Callout>
      )}
      {needsPlan && (
        <>
          <Typography variant="h3" component="h2">
            {t('cover.locked')}
          </Typography>
          <Typography color="textSecondary">
            {t('cover.lockedText', { language: common.languages[exam.language] })}
          </Typography>
          <UnlockButton language={exam.language} />
        </>
      )}
      {canStart && (
        <>
          <Button variant="contained" size="large" disabled={busy} onClick={() => begin('timed')}>
            {t('cover.start')}
          </Button>
          <Typography variant="body2" color="textSecondary">
            {t('cover.rules')} {inTurn && t('cover.inTurn')}
          </Typography>
        </>
      )}
      {practice && (
        <Button variant="outlined" component={Link} replace to={sitting(practice.id)}>
          {t('cover.resumePractice')}
        </Button>
      )}
      {canPractise && !practice && (
        <Button variant="outlined" disabled={busy} onClick={() => begin('practice')}>
          {t('cover.practise')}
        </Button>
      )}
      {(canPractise || practice) && (
        <Typography variant="body2" color="textSecondary">
          {t('cover.practiceRules')}
        </Typography>
      )}
      {start.error && !checking && <Callout tone="error">{start.error.message}</Callout>}
      {checking && (
        <SoundCheck
          exam={exam}
          starting={busy}
          onStart={() => open(checking)}
          onClose={() => setChecking(undefined)}
        />
      )}
    </Paper>
  );
}
