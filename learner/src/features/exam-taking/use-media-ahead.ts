import type { ShownPaper } from '@hangil/shared/exams/attempt';
import { useEffect } from 'react';
import { dropCopies, fetchAhead } from '../../lib/exam/media-copies';

const RETRY_MS = 15_000;

/** Pictures first. A section's recording is streamed instead, since it can be 100 MB. */
function linksOf({ passages, questions }: ShownPaper): string[] {
  const inOrder = questions.flatMap((question) => [
    ...passages.filter(({ id }) => id === question.passageId),
    question,
  ]);
  const pictures = [...inOrder, ...questions.flatMap(({ options }) => options)].map(
    ({ image }) => image,
  );
  return [...new Set([...pictures, ...inOrder.map(({ audio }) => audio)])].filter(
    (link) => link !== undefined,
  );
}

/** Copies a paper's pictures and recordings to the device, so that going offline blanks none. */
export function useMediaAhead(paper: ShownPaper): void {
  // As text, so that a heartbeat which brings the same links interrupts no download.
  const links = linksOf(paper).join(' ');
  useEffect(() => {
    if (!links) return undefined;
    const leaving = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function fetchMissing(): Promise<void> {
      await fetchAhead(links.split(' '), leaving.signal);
      if (!leaving.signal.aborted) timer = setTimeout(() => void fetchMissing(), RETRY_MS);
    }
    void fetchMissing();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [links]);
  useEffect(() => dropCopies, []);
}
