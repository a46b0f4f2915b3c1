import type { Question, Section } from '@hangil/shared/exams/paper';
import { useEventCallback } from '@mui/material/utils';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useFormState } from 'react-hook-form';
import { focusFieldIn, focusOn } from '../../components/focus';
import { type Bound, useBound } from '../../generator/inputs/bound';
import { useWording } from '../../providers/wording';
import { spotBeside, spotOf, withMediaSwapped, withQuestionMoved } from './moves';
import { type Problems, problemsOf } from './problems';

type RowAction = 'toggle' | 'up' | 'down' | 'remove';

export interface Paper {
  sections: Bound<Section[]>;
  problems: Map<string, Problems>;
  /** The one question, or section, whose fields are on the page. */
  openId: string | undefined;
  setOpenId: (id: string | undefined) => void;
  /** Opens it, and takes the focus there. */
  jumpTo: (id: string) => void;
  insert: (section: number, at: number, question: Question) => void;
  sendTo: (id: string, section: number) => void;
  /** These two never change, so a closed row is not drawn again while someone types. */
  act: (id: string, action: RowAction) => void;
  swapMedia: (old: string, next: string | null) => void;
}

export const pageIdOf = (id: string): string => `part-${id}`;
export const listIdOf = (sectionId: string): string => `questions-${sectionId}`;

const NO_SECTIONS: Section[] = [];

export function usePaper(source: string): Paper {
  const { common } = useWording();
  const sections = useBound(source, NO_SECTIONS);
  const { value, onChange } = sections;
  const problems = problemsOf(value, sections.error, common.validation);
  const [openId, setOpenId] = useState<string>();

  // In the same render as a refusal, so that the form finds the marked field to focus.
  const { submitCount } = useFormState();
  const [seenCount, setSeenCount] = useState(submitCount);
  if (submitCount !== seenCount) {
    setSeenCount(submitCount);
    const [first] = [...problems].find(([, { refused }]) => refused) ?? [];
    if (first) setOpenId(first);
  }

  function jumpTo(id: string): void {
    setOpenId(id);
    focusFieldIn(pageIdOf(id));
  }

  function splice(index: number, at: number, removed: number, ...added: Question[]): void {
    const section = value[index];
    if (!section) return;
    const questions = section.questions.toSpliced(at, removed, ...added);
    onChange(value.with(index, { ...section, questions }));
  }

  const act = useEventCallback((id: string, action: RowAction): void => {
    if (action === 'toggle') {
      setOpenId(id === openId ? undefined : id);
      // Closing a question above this one moves it up the page.
      return focusOn(`${pageIdOf(id)}-fold`);
    }
    const from = spotOf(value, id);
    if (!from) return;
    if (action === 'remove') {
      const section = value[from.section];
      const next = section?.questions[from.question + 1];
      splice(from.section, from.question, 1);
      return focusOn(next ? `${pageIdOf(next.id)}-fold` : listIdOf(section?.id ?? ''));
    }
    const to = spotBeside(value, from, action === 'up' ? -1 : 1);
    if (to) onChange(withQuestionMoved(value, from, to));
  });

  return {
    sections,
    problems,
    openId,
    setOpenId,
    jumpTo,
    act,
    // Drawn at once, or the next key or tap would start from the paper as it was, and undo this.
    swapMedia: useEventCallback((old: string, next: string | null) =>
      flushSync(() => onChange(withMediaSwapped(value, old, next))),
    ),
    insert: (section, at, question) => {
      splice(section, at, 0, question);
      jumpTo(question.id);
    },
    sendTo: (id, section) => {
      const from = spotOf(value, id);
      const question = value[section]?.questions.length ?? 0;
      if (from) onChange(withQuestionMoved(value, from, { section, question }));
      jumpTo(id);
    },
  };
}
