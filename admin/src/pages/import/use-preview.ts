import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useDebounced } from '../../components/use-debounced';
import { useLanguage } from '../../providers/language';

export interface Preview<Report> {
  /** The latest that succeeded, so that a choice which the server refuses can be taken back. */
  report: Report | undefined;
  /** The report or error answers earlier choices. */
  updating: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** A dry run of one file, made again whenever the choices change what is sent. */
export function usePreview<Choices, Body extends object, Report>(
  send: (request: {
    file: File;
    body: Body & { dryRun: string };
    signal: AbortSignal;
  }) => Promise<Report>,
  file: File,
  choices: Choices,
  bodyOf: (choices: Choices) => Body,
): Preview<Report> {
  const fileKey = useId();
  const language = useLanguage();
  const settled = useDebounced(choices);
  const body = bodyOf(settled);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['import-preview', fileKey, language, body],
    queryFn: ({ signal }) => send({ file, body: { ...body, dryRun: 'true' }, signal }),
    // A report can hold 20,000 rows: neither keep it, compare it nor upload the file again unasked.
    gcTime: 0,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  });
  const [report, setReport] = useState(data);
  if (data && data !== report) setReport(data);
  return { report, updating: isFetching || settled !== choices, error, retry: refetch };
}
