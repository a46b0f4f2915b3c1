import type { ExamDetails } from '@hangil/shared/exams/contract';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../../components/callout';
import { usePaths } from '../../../lib/exam/use-paths';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { formatMoment } from '../../../lib/moment';

const MINUTE_MS = 60_000;

interface Props {
  exam: ExamDetails;
  sitting: NonNullable<ExamDetails['sitting']>;
}

function Ahead({ exam, sitting: { state, opensAt, dueAt } }: Props): ReactNode {
  const t = useNamespace('exams');
  const from = state === 'scheduled' && opensAt ? opensAt : exam.serverTime;
  const left = Math.floor((Date.parse(dueAt) - Date.parse(from)) / MINUTE_MS);
  const again = exam.attempts.length > 0 || exam.withheldUntil !== null;
  return (
    <>
      <Typography variant="body2">{t('sitting.rules')}</Typography>
      {state === 'scheduled' && <Callout tone="info">{t('sitting.scheduled')}</Callout>}
      {state === 'open' && again && <Callout tone="info">{t('sitting.resit')}</Callout>}
      {left < exam.duration && (
        <Callout tone="warning">
          {t('sitting.short', {
            left: left > 0 ? t('cover.minutes', { count: left }) : t('sitting.underAMinute'),
            needed: t('cover.minutes', { count: exam.duration }),
          })}
        </Callout>
      )}
    </>
  );
}

function Sat({ exam }: Pick<Props, 'exam'>): ReactNode {
  const t = useNamespace('exams');
  const { language } = useWording();
  const { result } = usePaths(true);
  const [latest] = exam.attempts;
  if (exam.withheldUntil)
    return (
      <Callout tone="success">
        {t('sitting.resultsAt', { time: formatMoment(exam.withheldUntil, language) })}
      </Callout>
    );
  return (
    <>
      <Typography color="textSecondary">{t('sitting.sat')}</Typography>
      {latest && (
        <Button variant="contained" component={Link} to={result(latest.id)}>
          {t('sitting.seeResult')}
        </Button>
      )}
    </>
  );
}

/** When and how a class's own exam is sat, and where this learner stands. */
export function SittingTerms({ exam, sitting }: Props): ReactNode {
  const t = useNamespace('exams');
  const { language } = useWording();
  const { state } = sitting;
  return (
    <>
      <Typography variant="h3" component="h2">
        {t('sitting.title')}
      </Typography>
      <Box component="dl" sx={{ display: 'grid', gap: 0.5, m: 0 }}>
        {(['opensAt', 'dueAt'] as const).map(
          (moment) =>
            sitting[moment] && (
              <Box key={moment} sx={{ display: 'flex', justifyContent: 'space-between', gap: 1 }}>
                <Typography component="dt" color="textSecondary">
                  {t(`sitting.${moment}`)}
                </Typography>
                <Typography component="dd" sx={{ fontWeight: 700 }}>
                  {formatMoment(sitting[moment], language)}
                </Typography>
              </Box>
            ),
        )}
      </Box>
      {(state === 'scheduled' || state === 'open') && <Ahead exam={exam} sitting={sitting} />}
      {state === 'sat' && <Sat exam={exam} />}
      {state === 'missed' && <Callout tone="warning">{t('sitting.missed')}</Callout>}
    </>
  );
}
