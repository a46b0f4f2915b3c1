import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Callout } from '../../components/callout';
import { Ring } from '../../components/study/score';
import { Tag } from '../../components/tag';
import { formatDuration } from '../../lib/duration';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { Scale } from './scale';
import type { Submitted } from './submitted';

/** What the score amounts to: a level, a distance from a target, or only a count. */
function Verdict({ attempt: { score, result } }: { attempt: Submitted }): ReactNode {
  const { t: app } = useWording();
  const t = useNamespace('exams');
  const { levels, level, next, target, review } = result;
  const right = review.filter(({ outcome }) => outcome === 'correct').length;
  let words: { caption: string; title: string; text?: string } = {
    caption: t('result.right'),
    title: t('result.rightOf', { right, count: review.length }),
  };
  if (levels.length > 0)
    words = {
      caption: t('result.estimate'),
      title: level === null ? t('result.noLevel') : app('tests.level', { name: level }),
      text: next
        ? t('result.toNext', { count: next.missing, name: next.name })
        : t('result.topLevel'),
    };
  else if (target !== null)
    words = {
      caption: t('result.target'),
      title: t('result.points', { count: target }),
      text:
        score === target
          ? t('result.onTarget')
          : t(score < target ? 'result.belowTarget' : 'result.aboveTarget', {
              count: Math.abs(score - target),
            }),
    };
  return (
    <div>
      <Typography variant="body2" color="textSecondary">
        {words.caption}
      </Typography>
      <Typography variant="h2">{words.title}</Typography>
      {words.text && <Typography variant="body2">{words.text}</Typography>}
      {result.awaiting > 0 && <Tag tone="warning">{t('result.provisional')}</Tag>}
    </div>
  );
}

export function ScoreCard({
  attempt,
  withdrawn,
}: {
  attempt: Submitted;
  withdrawn: boolean;
}): ReactNode {
  const { locale, formatDate } = useWording();
  const t = useNamespace('exams');
  const { score, maxScore, result } = attempt;
  const target = result.target === null ? [] : [{ name: t('result.target'), from: result.target }];
  const cuts = result.levels.length > 0 ? result.levels : target;
  const time = formatDuration(Math.max(1, result.seconds), locale);
  return (
    <Paper sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: 2 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
        <Ring part={score} whole={maxScore} size={112} />
        <Verdict attempt={attempt} />
      </Box>
      {cuts.length > 0 && <Scale cuts={cuts} score={score} maxScore={maxScore} />}
      <Typography variant="body2" color="textSecondary">
        {t('result.submitted', { date: formatDate(result.submittedAt), time })}
      </Typography>
      {result.awaiting > 0 && (
        <Callout tone="warning">{t('result.awaiting', { count: result.awaiting })}</Callout>
      )}
      {result.timedOut && <Callout tone="info">{t('result.timedOut')}</Callout>}
      {attempt.mode === 'practice' && <Callout tone="info">{t('result.practice')}</Callout>}
      {result.regradedAt && (
        <Callout tone="info">
          {t('result.regraded', { date: formatDate(result.regradedAt) })}
        </Callout>
      )}
      {withdrawn && <Callout tone="info">{t('result.withdrawn')}</Callout>}
    </Paper>
  );
}
