import { type ReactNode, Suspense } from 'react';
import { AfterPaint } from '../components/after-paint';
import { Page } from '../components/page';
import { Loading } from '../components/states';
import { BelowTheFold } from '../features/home/below-the-fold';
import { Hero } from '../features/home/hero';
import { useAuth } from '../lib/auth';
import { part } from '../lib/lazy';

const TodayPanel = part(async () => (await import('../features/today/today-panel')).TodayPanel);
const Sections = part(async () => (await import('../features/home/sections')).Sections);

/** A visitor's home leads with what the school offers, and a learner's with what is due. */
export function Home(): ReactNode {
  const { user } = useAuth();
  const rest = (
    <BelowTheFold>
      <Sections />
    </BelowTheFold>
  );
  return (
    // Keeps the footer out of sight while the page fills, so that nothing is seen to move.
    <div style={{ minHeight: '100dvh' }}>
      <Page>
        {user ? (
          <Suspense fallback={<Loading />}>
            <TodayPanel>{rest}</TodayPanel>
          </Suspense>
        ) : (
          <>
            <Hero />
            <AfterPaint>{rest}</AfterPaint>
          </>
        )}
      </Page>
    </div>
  );
}
