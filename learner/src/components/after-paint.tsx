import { type ReactNode, useEffect, useState } from 'react';

/** For what starts out of sight: it waits until the rest has been drawn. */
export function AfterPaint({ children }: { children: ReactNode }): ReactNode {
  const [painted, setPainted] = useState(false);
  useEffect(() => {
    // React renders in a task of its own, so after the frame in which this is set.
    const frame = requestAnimationFrame(() => setPainted(true));
    return () => cancelAnimationFrame(frame);
  }, []);
  return painted ? children : null;
}
