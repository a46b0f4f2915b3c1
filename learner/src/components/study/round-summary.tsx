import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { Deck } from '../../lib/study/deck';
import { lastOutcomes, type Run } from '../../lib/study/run';
import { OutcomeList } from './outcome-list';
import { Score } from './score';
import { StudyActions, StudyBody, StudyFrame } from './study-frame';

interface Props {
  deck: Deck;
  run: Run;
  text: string;
  /** What to do next. */
  actions: ReactNode;
  children?: ReactNode;
}

export function RoundSummary({ deck, run, text, actions, children }: Props): ReactNode {
  const { t } = useWording();
  const outcomes = lastOutcomes(run);
  return (
    <StudyFrame deck={deck}>
      <StudyBody>
        <Score
          part={outcomes.filter(({ correct }) => correct).length}
          whole={run.itemIds.length}
          title={t('study.roundDone')}
          text={text}
        />
        {outcomes.length > 0 && <OutcomeList deck={deck} outcomes={outcomes} />}
        {children}
      </StudyBody>
      <StudyActions>{actions}</StudyActions>
    </StudyFrame>
  );
}
