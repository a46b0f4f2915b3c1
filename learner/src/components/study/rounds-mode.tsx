import type { GroupProgress } from '@hangil/shared/study/contract';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import type { Deck } from '../../lib/study/deck';
import { studyOrder } from '../../lib/study/order';
import { lastOutcomes, type Run, startRun } from '../../lib/study/run';
import { useRun } from '../../lib/study/use-run';
import { GoOnButton } from './feedback';
import { OutcomeList } from './outcome-list';
import { RunPlayer } from './run-player';
import { Score } from './score';
import { StudyActions, StudyBody, StudyFrame } from './study-frame';

const MODES = {
  flashcard: { roundSize: 20, exercise: 'flashcard', following: 'learn' },
  learn: { roundSize: 5, exercise: undefined, following: 'test' },
  speak: { roundSize: 10, exercise: 'speak', following: 'group' },
  write: { roundSize: 5, exercise: 'write-sentence', following: 'group' },
} as const;

interface Props {
  mode: keyof typeof MODES;
  deck: Deck;
  progress: GroupProgress;
}

/** A deck in small rounds, each ending on a summary. */
export function RoundsMode({ mode, deck, progress }: Props): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const { roundSize, exercise, following } = MODES[mode];

  function roundOf(itemIds: string[], later: string[] = []): Run {
    const steps = itemIds.slice(0, roundSize).map((itemId) => ({
      itemId,
      exercises: exercise ? [exercise] : deck.item(itemId).ladder(),
    }));
    return startRun(mode, steps, [...itemIds.slice(roundSize), ...later]);
  }

  const controls = useRun(deck, mode, (saved) =>
    saved?.queue.length ? saved : roundOf(studyOrder(deck.itemIds, progress.cards, new Date())),
  );
  const { run, setRun } = controls;
  if (!run) return null;

  const outcomes = lastOutcomes(run);
  const missed = outcomes.filter(({ correct }) => !correct).map(({ itemId }) => itemId);
  const count = run.later.length;
  return (
    <RunPlayer key={run.id} deck={deck} {...controls} run={run}>
      <StudyFrame deck={deck}>
        <StudyBody>
          <Score
            part={outcomes.length - missed.length}
            whole={run.itemIds.length}
            title={t('study.roundDone')}
            text={count > 0 ? t('study.left', { count }) : t('study.wentThroughAll')}
          />
          {outcomes.length > 0 && <OutcomeList deck={deck} outcomes={outcomes} />}
          {mode === 'write' && (
            <Button component={Link} to="/sentences">
              {t('write.mine')}
            </Button>
          )}
        </StudyBody>
        <StudyActions>
          {missed.length > 0 && (
            <Button
              variant="outlined"
              size="large"
              onClick={() => setRun(roundOf(missed, run.later))}
            >
              {t('study.reviewMissed', { count: missed.length })}
            </Button>
          )}
          {count > 0 ? (
            <GoOnButton onClick={() => setRun(roundOf(run.later))}>
              {t('study.nextRound')}
            </GoOnButton>
          ) : (
            <GoOnButton onClick={() => navigate(deck.paths[following])}>
              {t(`study.goOnTo.${following}`)}
            </GoOnButton>
          )}
        </StudyActions>
      </StudyFrame>
    </RunPlayer>
  );
}
