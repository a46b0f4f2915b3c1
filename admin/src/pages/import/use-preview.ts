import type { Importer, ImportReport } from './importer';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useDebounced } from '../../components/use-debounced';
import { useLanguage } from '../../providers/language';
import { bodyOf, type ImportChoices } from './import-choices';

interface Preview<Row> {
  /** The latest that succeeded, so that a choice which the server refuses can be taken back. */
  report: ImportReport<Row> | undefined;
  /** The report or error answers earlier choices. */
  updating: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** A dry run of one file, made again whenever the choices change. */
export function usePreview<Row>(
  importer: Importer<Row>,
  file: File,
  choices: ImportChoices,
): Preview<Row> {
  const fileKey = useId();
  const language = useLanguage();
  const settled = useDebounced(choices);
  const body = bodyOf(settled);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['import-preview', fileKey, language, body],
    queryFn: ({ signal }) => importer.send({ file, body: { ...body, dryRun: 'true' }, signal }),
    // A report can hold 20,000 rows: neither keep it, compare it nor upload the file again unasked.
    gcTime: 0,
    structuralSharing: false,
    refetchOnWindowFocus: false,
  });
  const [report, setReport] = useState(data);
  if (data && data !== report) setReport(data);
  return { report, updating: isFetching || settled !== choices, error, retry: refetch };
}
