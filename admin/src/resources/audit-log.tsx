import HistoryRounded from '@mui/icons-material/HistoryRounded';
import { onDemand } from '../components/on-demand';
import { defineResource } from '../generator/define-resource';
import { ActionSelect, ActorSelect, KindSelect, RecordNote } from './audit/filters';
import { ActionTag, Actor, ChangedFields, EntryTime, RecordName } from './audit/labels';

export const auditLog = defineResource('audit-log', {
  icon: HistoryRounded,
  title: ({ recordName }) => recordName,
  columns: [
    { field: 'at', short: true, render: (entry) => <EntryTime entry={entry} /> },
    { field: 'actor', render: (entry) => <Actor entry={entry} /> },
    { field: 'action', render: (entry) => <ActionTag entry={entry} /> },
    {
      field: 'resource',
      label: 'fields.recordId',
      render: (entry) => <RecordName entry={entry} />,
    },
    { field: 'changes', render: (entry) => <ChangedFields entry={entry} /> },
  ],
  filters: [
    { field: 'actorId', choices: {}, select: ActorSelect },
    { field: 'resource', choices: {}, select: KindSelect },
    { field: 'action', choices: {}, select: ActionSelect },
  ],
  listNote: RecordNote,
  sort: { field: 'at', order: 'DESC' },
  sections: [],
  defaults: {},
  page: onDemand(async () => (await import('./audit/entry-page')).EntryPage),
});
