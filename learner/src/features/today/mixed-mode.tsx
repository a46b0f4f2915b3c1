import CheckRounded from '@mui/icons-material/CheckRounded';
import { Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { FullPage, Notice, Pending } from '../../components/states';
import { GoOnButton } from '../../components/study/feedback';
import { RoundSummary } from '../../components/study/round-summary';
import { RunPlayer } from '../../components/study/run-player';
import { useWording } from '../../lib/i18n/use-wording';
import { answersSent } from '../../lib/study/answer-queue';
import type { Deck } from '../../lib/study/deck';
import { startRun } from '../../lib/study/run';
import { useRun } from '../../lib/study/use-run';
import { type Entry, mixedItems, stepsFor } from './mixed-round';

/** A round's items, and how many wait beyond them. */
export interface Round {
  entries: Entry[];
  left: number;
}

interface Props {
  mode: 'review' | 'drill';
  home: string;
  /** `done` holds the items of this visit's earlier rounds. */
  fetchRound: (done: readonly string[]) => Promise<Round>;
}

function PlayedRound({
  mode,
  home,
  round: { entries, left },
  onNext,
}: Omit<Props, 'fetchRound'> & { round: Round; onNext: () => void }): ReactNode {
  const { t, language } = useWording();
  const navigate = useNavigate();
  const name = t(`today.${mode}.name`);
  const deck = useMemo(
    (): Deck => ({ id: mode, name, home, ...mixedItems(entries, language) }),
    [mode, name, home, entries, language],
  );
  // The server knows what is still to do, so a reload starts from there and not from a saved place.
  const controls = useRun(deck, mode, () => startRun(mode, stepsFor(entries, deck)));
  if (!controls.run) return null;
  const next =
    left > 0 ? (
      <GoOnButton onClick={onNext}>{t('study.nextRound')}</GoOnButton>
    ) : (
      <GoOnButton onClick={() => navigate(home)}>{t('today.finish')}</GoOnButton>
    );
  return (
    <RunPlayer deck={deck} {...controls} run={controls.run}>
      <RoundSummary
        deck={deck}
        run={controls.run}
        text={left > 0 ? t('study.left', { count: left }) : t(`today.${mode}.done`)}
        actions={next}
      />
    </RunPlayer>
  );
}

/** Rounds that the server picks from any groups: the daily review, and the notebook's drill. */
export function MixedMode({ fetchRound, ...props }: Props): ReactNode {
  const { t } = useWording();
  const [done, setDone] = useState<string[]>([]);
  const {
    data: round,
    error,
    refetch,
  } = useQuery({
    queryKey: [props.mode, done],
    // What was just answered must reach the server first, or it would be asked again.
    queryFn: () => answersSent().then(() => fetchRound(done)),
    staleTime: Infinity,
    gcTime: 0,
  });
  if (round?.entries.length) {
    return (
      <PlayedRound
        key={done.length}
        {...props}
        round={round}
        onNext={() => setDone([...done, ...round.entries.map(({ id }) => id)])}
      />
    );
  }
  const back = (
    <Button variant={error ? 'outlined' : 'contained'} component={Link} to={props.home}>
      {t('auth.back')}
    </Button>
  );
  return (
    <FullPage>
      {round && (
        <Notice
          heading="h1"
          icon={<CheckRounded />}
          tone="success"
          title={t(`today.${props.mode}.name`)}
          text={t(`today.${props.mode}.done`)}
        >
          {back}
        </Notice>
      )}
      {!round && (
        <Pending heading="h1" title={t('study.failed')} error={error} retry={refetch}>
          {back}
        </Pending>
      )}
    </FullPage>
  );
}
