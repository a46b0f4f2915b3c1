import type { RecordOf } from '@hangil/shared/resources';
import { useState } from 'react';

interface Draft {
  points: string;
  comment: string;
  correction: string;
}

const isDraft = (value: unknown): value is Draft =>
  value instanceof Object &&
  ['points', 'comment', 'correction'].every(
    (field) => typeof Reflect.get(value, field) === 'string',
  );

function keptDraft(key: string): Draft | undefined {
  const kept: unknown = JSON.parse(sessionStorage.getItem(key) ?? 'null');
  return isDraft(kept) ? kept : undefined;
}

interface Drafting {
  draft: Draft;
  unsaved: boolean;
  change: (changes: Partial<Draft>) => void;
  forget: () => void;
}

/** A sentence's mark as it is typed. The tab keeps it, so that a filter or a reload loses nothing. */
export function useDraft({ id, mark }: RecordOf<'marking'>): Drafting {
  const key = `marking.drafts.${id}`;
  const [typed, setTyped] = useState(() => keptDraft(key));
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
      sessionStorage.setItem(key, JSON.stringify({ ...draft, ...changes }));
    },
    forget: () => {
      setTyped(undefined);
      sessionStorage.removeItem(key);
    },
  };
}
