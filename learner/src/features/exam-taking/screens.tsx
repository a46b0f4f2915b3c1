import { type ReactNode, Suspense } from 'react';
import { useSearchParams } from 'react-router';
import { FullPage, Loading } from '../../components/states';
import { AttemptLoader } from './attempt-loader';
import { Cover } from './cover/cover';
import { Preview } from './preview';

const waiting = (
  <FullPage>
    <Loading />
  </FullPage>
);

/** The address names the attempt that is under way, so that a reload comes back to it. */
export function ExamScreen(): ReactNode {
  const attemptId = useSearchParams()[0].get('attempt');
  return (
    <Suspense fallback={waiting}>
      {attemptId ? <AttemptLoader key={attemptId} id={attemptId} /> : <Cover />}
    </Suspense>
  );
}

export function PreviewScreen(): ReactNode {
  return (
    <Suspense fallback={waiting}>
      <Preview />
    </Suspense>
  );
}
