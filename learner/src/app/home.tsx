import { lazy, type ReactNode } from 'react';
import { Hero } from '../features/home/hero';
import { HomePage } from '../features/home/home-page';
import { useAuth } from '../lib/auth';
import { withinTime } from './screen';

const TodayPanel = lazy(async () => ({
  default: (await withinTime(import('../features/today/today-panel'))).TodayPanel,
}));

/** A visitor's home leads with what the school offers, and a learner's with what is due. */
export function Home(): ReactNode {
  return <HomePage>{useAuth().user ? <TodayPanel /> : <Hero />}</HomePage>;
}
