import type { GroupProgress } from '@hangil/shared/study/contract';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import { answeredHere } from '../../lib/study/answer-queue';
import type { GroupDeck } from '../../lib/study/deck';
import { studyOrder } from '../../lib/study/order';
import { lastOutcomes, type Run, startRun } from '../../lib/study/run';
import { useRun } from '../../lib/study/use-run';
import { GoOnButton } from './feedback';
import { RoundSummary } from './round-summary';
import { RunPlayer } from './run-player';

const MODES = {
  flashcard: { roundSize: 20, exercise: 'flashcard', following: 'learn' },
  learn: { roundSize: 5, exercise: undefined, following: 'test' },
  speak: { roundSize: 10, exercise: 'speak', following: 'home' },
  write: { roundSize: 5, exercise: 'write-sentence', following: 'home' },
} as const;

interface Props {
  mode: keyof typeof MODES;
  deck: GroupDeck;
  progress: GroupProgress;
}

/** A deck in small rounds, each ending on a summary. */
export function RoundsMode({ mode, deck, progress }: Props): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const { roundSize, exercise, following } = MODES[mode];

  const met = new Set(progress.cards.map(({ itemId }) => itemId));

  function roundOf(itemIds: string[], later: string[] = []): Run {
    const steps = itemIds.slice(0, roundSize).map((itemId) => ({
      itemId,
      exercises: exercise ? [exercise] : deck.item(itemId).ladder(),
      // A word can be guessed from its options; a grammar point has to be explained first.
      teach:
        mode === 'learn' && deck.kind === 'grammar' && !met.has(itemId) && !answeredHere(itemId),
    }));
    return startRun(mode, steps, [...itemIds.slice(roundSize), ...later]);
  }

  const controls = useRun(deck, mode, (saved) =>
    saved?.queue.length ? saved : roundOf(studyOrder(deck.itemIds, progress.cards, new Date())),
  );
  const { run, setRun } = controls;
  if (!run) return null;

  const missed = lastOutcomes(run)
    .filter(({ correct }) => !correct)
    .map(({ itemId }) => itemId);
  const count = run.later.length;
  const actions = (
    <>
      {missed.length > 0 && (
        <Button variant="outlined" size="large" onClick={() => setRun(roundOf(missed, run.later))}>
          {t('study.reviewMissed', { count: missed.length })}
        </Button>
      )}
      {count > 0 ? (
        <GoOnButton onClick={() => setRun(roundOf(run.later))}>{t('study.nextRound')}</GoOnButton>
      ) : (
        <GoOnButton
          onClick={() => navigate(following === 'home' ? deck.home : deck.pathOf(following))}
        >
          {t(`study.goOnTo.${following}`)}
        </GoOnButton>
      )}
    </>
  );
  return (
    <RunPlayer key={run.id} deck={deck} {...controls} run={run}>
      <RoundSummary
        deck={deck}
        run={run}
        text={count > 0 ? t('study.left', { count }) : t('study.wentThroughAll')}
        actions={actions}
      >
        {mode === 'write' && (
          <Button component={Link} to="/sentences">
            {t('write.mine')}
          </Button>
        )}
      </RoundSummary>
    </RunPlayer>
  );
}
