import { Box, Button, Typography } from '@mui/material';
import { Fragment, type ReactNode, useEffect, useRef, useState } from 'react';
import { Passage } from '../../components/exam/passage';
import { Recording } from '../../components/exam/recording';
import { Fold } from '../../components/fold';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { AnswerSheet } from './answer-sheet';
import type { Reviewed } from './outcomes';
import { ReviewCard } from './review-card';
import type { Submitted } from './submitted';

/** A whole paper at once, with its pictures and recordings, is too much for a cheap phone. */
const PER_PAGE = 10;

export function ReviewList({
  attempt,
  listed,
}: {
  attempt: Submitted;
  listed: Reviewed[];
}): ReactNode {
  const t = useNamespace('exams');
  const list = useRef<HTMLDivElement>(null);
  // An object, so that going to the same question again scrolls again.
  const [visit, setVisit] = useState<{ at: number }>();
  const page = Math.floor(Math.min(visit?.at ?? 0, listed.length - 1) / PER_PAGE);
  const [first, pages] = [page * PER_PAGE, Math.ceil(listed.length / PER_PAGE)];
  const shown = listed.slice(first, first + PER_PAGE);

  useEffect(() => {
    if (!visit) return;
    const card = list.current?.querySelectorAll('article')[visit.at % PER_PAGE];
    card?.focus({ preventScroll: true });
    // The first of a page has its section and passage above it.
    (visit.at % PER_PAGE === 0 ? list.current : card)?.scrollIntoView();
  }, [visit]);

  function entry({ question, review }: Reviewed, at: number): ReactNode {
    const before = shown[at - 1]?.question;
    const section = attempt.sections.find(
      ({ id }) => id === question.sectionId && id !== before?.sectionId,
    );
    const passage = attempt.passages.find(
      ({ id }) => id === question.passageId && id !== before?.passageId,
    );
    return (
      <Fragment key={question.id}>
        {section && <Typography variant="h3">{section.name}</Typography>}
        {section?.audio && <Recording link={section.audio} label={section.name} />}
        {passage && <Passage transcript passage={passage} language={attempt.language} />}
        <ReviewCard attempt={attempt} question={question} review={review} />
      </Fragment>
    );
  }

  return (
    <>
      {pages > 1 && (
        <Box sx={{ mb: 3, mt: -2, '& details': { border: 0 } }}>
          <Fold title={t('review.jump')} folded>
            <AnswerSheet listed={listed} onChoose={(at) => setVisit({ at })} />
          </Fold>
        </Box>
      )}
      <Box
        ref={list}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          gap: 1.5,
          '&, & article': { scrollMarginTop: 80 },
        }}
      >
        {shown.map(entry)}
      </Box>
      {pages > 1 && (
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
            gap: 1,
            mt: 2,
          }}
        >
          <Button
            variant="outlined"
            disabled={page === 0}
            onClick={() => setVisit({ at: first - PER_PAGE })}
          >
            {t('review.previous')}
          </Button>
          <Typography variant="body2" color="textSecondary">
            {page + 1}/{pages}
          </Typography>
          <Button
            variant="outlined"
            disabled={page === pages - 1}
            onClick={() => setVisit({ at: first + PER_PAGE })}
          >
            {t('review.next')}
          </Button>
        </Box>
      )}
    </>
  );
}
