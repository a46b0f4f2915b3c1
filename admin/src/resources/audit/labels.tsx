import type { LogEntry } from '@hangil/shared/audit/contract';
import { type Reader, readerFor } from '@hangil/shared/audit/reader';
import { Box } from '@mui/material';
import { type ReactNode, useMemo } from 'react';
import { Excerpt } from '../../components/excerpt';
import { Tag, type TagTone } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';

interface EntryProps {
  entry: LogEntry;
}

export function useReader(): Reader {
  const language = useLanguage();
  const { formatDateTime: time, formatMoney: money } = useWording();
  return useMemo(() => readerFor(language, { time, money }), [language, time, money]);
}

export function EntryTime({ entry: { at } }: EntryProps): ReactNode {
  return <time dateTime={at}>{useWording().formatDateTime(at)}</time>;
}

export function Actor({ entry }: EntryProps): ReactNode {
  return <UserText>{useReader().actor(entry)}</UserText>;
}

const TONES: Partial<Record<string, TagTone>> = {
  create: 'success',
  update: 'info',
  delete: 'error',
  reset: 'warning',
};

export function ActionTag({ entry: { action } }: EntryProps): ReactNode {
  return <Tag tone={TONES[action] ?? 'neutral'}>{useReader().action(action)}</Tag>;
}

export function RecordName({ entry }: EntryProps): ReactNode {
  const read = useReader();
  return (
    <Box component="span" sx={{ display: 'grid', overflowWrap: 'anywhere' }}>
      <Box component="span" sx={{ color: 'text.primary' }}>
        <Excerpt>{read.record(entry)}</Excerpt>
      </Box>
      <Box component="span" sx={{ fontSize: '0.8125rem' }}>
        {read.kind(entry.resource)}
      </Box>
    </Box>
  );
}

/** Adding or deleting a record touches all of its fields, so only a change names them. */
export function ChangedFields({ entry }: EntryProps): ReactNode {
  const read = useReader();
  if (entry.action !== 'update') return null;
  const labels = new Set([...read.secrets(entry), ...read.lines(entry).map(({ label }) => label)]);
  return <Excerpt>{[...labels].join(', ')}</Excerpt>;
}
