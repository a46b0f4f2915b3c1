import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { RoundsMode } from '../../components/study/rounds-mode';
import { TestMode } from '../../components/study/test-mode';
import { TestResult } from '../../components/study/test-result';
import { GroupLoader, type Loaded } from './group-loader';
import { GroupPage } from './group-page';

function studyScreen(mode: (loaded: Loaded) => ReactNode): () => ReactNode {
  const unlessLocked = (loaded: Loaded): ReactNode =>
    loaded.group.locked ? <Navigate replace to={loaded.deck.home} /> : mode(loaded);
  return () => <GroupLoader>{unlessLocked}</GroupLoader>;
}

export const GroupScreen = (): ReactNode => (
  <GroupLoader>{(loaded) => <GroupPage {...loaded} />}</GroupLoader>
);
export const FlashcardScreen = studyScreen((loaded) => <RoundsMode mode="flashcard" {...loaded} />);
export const LearnScreen = studyScreen((loaded) => <RoundsMode mode="learn" {...loaded} />);
export const TestScreen = studyScreen(({ deck }) => <TestMode deck={deck} />);
export const TestResultScreen = studyScreen(({ deck }) => <TestResult deck={deck} />);
export const SpeakScreen = studyScreen((loaded) => <RoundsMode mode="speak" {...loaded} />);
export const WriteScreen = studyScreen((loaded) => <RoundsMode mode="write" {...loaded} />);
