import type { LogEntry } from '@hangil/shared/audit/contract';
import { auditWording, readerFor } from '@hangil/shared/audit/reader';
import { fill } from '@hangil/shared/messages/fill';
import { sheetColumns } from '../settings/list-service';

export const entryColumns = sheetColumns<LogEntry>(({ time, headers, language, formatTime }) => {
  const read = readerFor(language, { time: formatTime, money: String });
  const words = auditWording[language];
  const told = (entry: LogEntry): string[] => [
    ...read.secrets(entry),
    ...read
      .lines(entry)
      .map(({ label, before, after }) => `${label}: ${before || '–'} → ${after || '–'}`),
    ...(entry.omitted > 0 ? [fill(words.omitted, { number: entry.omitted })] : []),
    ...(entry.erased ? [words.erased] : []),
  ];
  return [
    time('at'),
    [headers.actor, read.actor],
    [headers.action, ({ action }) => read.action(action)],
    [headers.resource, ({ resource }) => read.kind(resource)],
    [headers.record, read.record],
    [headers.changes, (entry) => told(entry).join('\n')],
    [headers.recordId, ({ recordId }) => recordId],
  ];
});
