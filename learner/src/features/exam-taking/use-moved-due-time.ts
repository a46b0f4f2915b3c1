import type { Attempt } from '@hangil/shared/exams/attempt';
import { useEffect, useRef } from 'react';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { toast } from '../../lib/toast';

/** Says why the timer jumps when a teacher moves the due time of a class's exam. */
export function useMovedDueTime({ status, withheldUntil, sections }: Attempt): void {
  const t = useNamespace('exams');
  const endsAt = sections.at(-1)?.endsAt;
  const known = useRef({ withheldUntil, endsAt });
  useEffect(() => {
    const moved = known.current.withheldUntil !== withheldUntil && known.current.endsAt !== endsAt;
    if (moved && status === 'open') toast.info(t('sitting.moved'));
    known.current = { withheldUntil, endsAt };
  }, [status, withheldUntil, endsAt, t]);
}
