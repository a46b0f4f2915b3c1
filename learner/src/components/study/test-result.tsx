import { Button, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import type { GroupDeck } from '../../lib/study/deck';
import { shuffled } from '../../lib/study/order';
import { startRun } from '../../lib/study/run';
import { useRun } from '../../lib/study/use-run';
import { Tabs } from '../tabs';
import { GoOnButton } from './feedback';
import { OutcomeList } from './outcome-list';
import { Score } from './score';
import { StudyActions, StudyBody, StudyFrame } from './study-frame';

const TABS = ['answers', 'notLearned', 'learned'] as const;

export function TestResult({ deck }: { deck: GroupDeck }): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const { run, setRun } = useRun(deck, 'test');
  const [tab, setTab] = useState<(typeof TABS)[number]>('answers');
  // With no finished test there is no result, which is also how a retest or a restart leaves.
  if (!run || run.queue.length > 0 || run.outcomes.length === 0)
    return <Navigate replace to={deck.pathOf('test')} />;

  const lists = {
    answers: run.outcomes,
    notLearned: run.outcomes.filter(({ correct }) => !correct),
    learned: run.outcomes.filter(({ correct }) => correct),
  };
  const count = lists.notLearned.length;
  const retest = (): void =>
    setRun(
      startRun(
        'retest',
        shuffled(lists.notLearned).map(({ itemId, exercise }) => ({
          itemId,
          exercises: [exercise],
        })),
      ),
    );
  return (
    <StudyFrame deck={deck}>
      <StudyBody>
        <Score
          part={lists.learned.length}
          whole={run.outcomes.length}
          title={t(run.mode === 'retest' ? 'test.retestResult' : 'test.result')}
          text={count > 0 ? t('test.toReview', { count }) : t('test.allRight')}
        />
        <div>
          <Tabs
            label={t('test.result')}
            tabs={TABS.map((value) => ({
              value,
              label: `${t(`test.tabs.${value}`)} (${lists[value].length})`,
            }))}
            value={tab}
            onChange={setTab}
          >
            {lists[tab].length > 0 ? (
              <OutcomeList deck={deck} outcomes={lists[tab]} />
            ) : (
              <Typography color="textSecondary" sx={{ py: 4, textAlign: 'center' }}>
                {t(count > 0 ? 'test.noneLearned' : 'test.noneMissed')}
              </Typography>
            )}
          </Tabs>
        </div>
      </StudyBody>
      <StudyActions>
        <Button variant="outlined" size="large" onClick={() => setRun(undefined)} sx={{ px: 1.5 }}>
          {t('test.restart')}
        </Button>
        {count > 0 ? (
          <GoOnButton onClick={retest}>{t('test.retest', { count })}</GoOnButton>
        ) : (
          <GoOnButton onClick={() => navigate(deck.home)}>{t('study.goOnTo.home')}</GoOnButton>
        )}
      </StudyActions>
    </StudyFrame>
  );
}
