import type { MissedQuestion } from '@hangil/shared/exams/contract';
import AutoStoriesRounded from '@mui/icons-material/AutoStoriesRounded';
import { Button, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { Notice, Pending } from '../../components/states';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { MissedQuestionCard } from './missed-question-card';

interface Place {
  miss: MissedQuestion | undefined;
  position: number;
  total: number;
}

async function fetchAt(position: number): Promise<Place> {
  const { items, total } = await api('GET /study/missed-questions', {
    query: { page: position, perPage: 1 },
  });
  // Past the last, it starts again with those that are left.
  return items.length === 0 && position > 1 ? fetchAt(1) : { miss: items[0], position, total };
}

/** The exam questions of the notebook, one at a time. */
export function MissedQuestions(): ReactNode {
  const t = useNamespace('exams');
  const [visit, setVisit] = useState({ position: 1, turn: 0 });
  const { data, error, refetch } = useQuery({
    queryKey: ['missed-question', visit],
    queryFn: () => fetchAt(visit.position),
    // A question that was just got right stays on screen until the learner goes on.
    staleTime: Infinity,
    gcTime: 0,
    meta: { quiet: true },
  });
  if (!data) return <Pending title={t('notebook.failed')} error={error} retry={refetch} />;
  const { miss, position, total } = data;
  if (!miss)
    return (
      <Notice
        icon={<AutoStoriesRounded />}
        title={t('notebook.none')}
        text={t('notebook.noneText')}
      >
        <Button variant="contained" component={Link} to="/practice-tests">
          {t('notebook.toExams')}
        </Button>
      </Notice>
    );
  return (
    <>
      <Typography color="textSecondary" sx={{ mb: 2 }}>
        {t('notebook.lead')}
      </Typography>
      <MissedQuestionCard
        key={visit.turn}
        miss={miss}
        place={`${position}/${total}`}
        takesFocus={visit.turn > 0}
        // One that has left gives its position to the next.
        onNext={(left) => setVisit({ position: position + Number(!left), turn: visit.turn + 1 })}
      />
    </>
  );
}
