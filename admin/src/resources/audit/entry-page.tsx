import type { LogEntry } from '@hangil/shared/audit/contract';
import { auditWording } from '@hangil/shared/audit/reader';
import { fill } from '@hangil/shared/messages/fill';
import LockOutlined from '@mui/icons-material/LockOutlined';
import { Alert, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { Panel } from '../../components/panel';
import { HistoryLink } from '../../generator/history-link';
import { useListOf } from '../../generator/places';
import { useLanguage } from '../../providers/language';
import { useWording } from '../../providers/wording';
import { ChangeTable } from './change-table';
import { ActionTag, Actor, EntryTime, useReader } from './labels';
import { placeOf } from './record-place';

export function EntryPage({ record: entry }: { record: LogEntry }): ReactNode {
  const { t } = useWording();
  const read = useReader();
  const words = auditWording[useLanguage()];
  const [lines, secrets, place] = [read.lines(entry), read.secrets(entry), placeOf(entry)];
  const [name, kind] = [read.record(entry), read.kind(entry.resource)];
  return (
    <Page
      title={name || kind}
      back={useListOf('audit-log')}
      intro={
        <Facts>
          <ActionTag entry={entry} />
          <span>{name && kind}</span>
          <span>
            {t('fields.actor')}: <Actor entry={entry} />
          </span>
          <EntryTime entry={entry} />
          <span>{entry.gone && entry.action !== 'delete' && t('audit.gone')}</span>
        </Facts>
      }
      actions={
        <>
          {place && (
            <Button variant="outlined" component={Link} to={place}>
              {t('audit.openRecord')}
            </Button>
          )}
          <HistoryLink recordId={entry.recordId} />
        </>
      }
    >
      <Panel title={t('fields.changes')}>
        {secrets.map((secret) => (
          <Alert key={secret} severity="info" role="note" icon={<LockOutlined />}>
            <strong>{secret}.</strong> {t('audit.secretHint')}
          </Alert>
        ))}
        {lines.length > 0 && (
          <ChangeTable key={entry.id} lines={lines} both={entry.action === 'update'} />
        )}
        {entry.omitted > 0 && (
          <Typography color="textSecondary">
            {fill(words.omitted, { number: entry.omitted })}
          </Typography>
        )}
        {lines.length === 0 && (entry.erased || secrets.length === 0) && (
          <Typography color="textSecondary">
            {entry.erased ? words.erased : t('audit.noValues')}
          </Typography>
        )}
      </Panel>
    </Page>
  );
}
