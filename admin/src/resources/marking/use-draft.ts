import type { RecordOf } from '@hangil/shared/resources';
import { useState } from 'react';
import { useStoreContext } from 'react-admin';

interface Draft {
  points: string;
  comment: string;
  correction: string;
}

interface Drafting {
  draft: Draft;
  unsaved: boolean;
  change: (changes: Partial<Draft>) => void;
  forget: () => void;
}

/** A sentence's mark as it is typed. The browser keeps it, so that a filter or a reload loses nothing. */
export function useDraft({ id, mark }: RecordOf<'marking'>): Drafting {
  const store = useStoreContext();
  const key = `marking.drafts.${id}`;
  const [typed, setTyped] = useState(() => store.getItem<Draft>(key));
  const draft = typed ?? {
    points: mark ? String(mark.points) : '',
    comment: mark?.comment ?? '',
    correction: mark?.correction ?? '',
  };
  return {
    draft,
    unsaved: typed !== undefined,
    change: (changes) => {
      setTyped({ ...draft, ...changes });
      store.setItem(key, { ...draft, ...changes });
    },
    forget: () => {
      setTyped(undefined);
      store.removeItem(key);
    },
  };
}
