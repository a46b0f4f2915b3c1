import { useEffect } from 'react';
import { queryClient } from '../../providers/query-client';

export async function refreshJobs(): Promise<void> {
  // A slow answer is waited for, or on a slow line none would ever arrive.
  const refresh = (name: string): Promise<void> =>
    queryClient.invalidateQueries({ queryKey: [name] }, { cancelRefetch: false });
  // In this order, or a run could show as under way while its entry, which sets the pace, does not.
  await refresh('cron');
  await refresh('cron-runs');
}

/** Jobs start and end by themselves, so their screens keep looking: more often during a run. */
export function useLiveJobs(running: boolean): void {
  useEffect(() => {
    const look = (): void => void (document.hidden || refreshJobs());
    const timer = setInterval(look, running ? 2000 : 20_000);
    return () => clearInterval(timer);
  }, [running]);
}
