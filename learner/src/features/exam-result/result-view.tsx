import type { ExamDetails } from '@hangil/shared/exams/contract';
import { entersNotebook } from '@hangil/shared/exams/misses';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BackLink } from '../../components/back-link';
import { Page } from '../../components/page';
import { usePaths } from '../../lib/exam/use-paths';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { Answers } from './answers';
import { Attempts } from './attempts';
import { ScoreBars } from './score-bars';
import { ScoreCard } from './score-card';
import type { Submitted } from './submitted';

const column = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

export function ResultView({
  exam,
  attempt,
}: {
  exam: ExamDetails;
  attempt: Submitted;
}): ReactNode {
  const { t: app, language } = useWording();
  const t = useNamespace('exams');
  const { exitLabel, exit, cover } = usePaths(exam.sitting !== null);
  const { result } = attempt;
  const missed = attempt.questions.some(({ kind }, at) =>
    entersNotebook(kind, result.review[at]?.outcome),
  );
  const sections = result.sections.map((section) => ({
    ...section,
    name: attempt.sections.find(({ id }) => id === section.id)?.name ?? '',
  }));
  const strengths = result.categories.map((category) => ({
    ...category,
    note: app('tests.questions', { count: category.questions }),
  }));
  return (
    <Page>
      <BackLink to={exit}>{app(exitLabel)}</BackLink>
      <Typography variant="h1" sx={{ mb: 2 }}>
        {t('result.title', { name: attempt.translations.name[language] ?? attempt.name })}
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '400px minmax(0, 1fr)' },
          alignItems: 'start',
          gap: { xs: 3, md: 4 },
        }}
      >
        <Box sx={column}>
          <ScoreCard attempt={attempt} withdrawn={!exam.available} />
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '& > *': { flex: 'auto' } }}>
            {exam.available && (exam.sitting?.state ?? 'open') === 'open' && (
              <Button variant="contained" component={Link} to={cover}>
                {t('result.retake')}
              </Button>
            )}
            <Button variant="outlined" component={Link} to="/practice-tests">
              {t('result.others')}
            </Button>
            {missed && (
              <Button component={Link} to="/mistakes?tab=exams" sx={{ width: 1 }}>
                {t('result.notebook')}
              </Button>
            )}
          </Box>
          <ScoreBars title={t('result.sections')} rows={sections} />
          <ScoreBars title={t('result.strengths')} rows={strengths} />
          <Attempts attempts={exam.attempts} shown={attempt} />
        </Box>
        <Answers attempt={attempt} />
      </Box>
    </Page>
  );
}
