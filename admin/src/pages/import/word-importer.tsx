import { WORD_COLUMNS, type WordImportReport } from '@hangil/shared/vocabulary/import';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Meanings } from '../../components/meanings';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import type { Importer, RowLineProps } from './importer';
import { ItemLine } from './report-lines';

type Row = WordImportReport['rows'][number];

function WordLine({ row, withSheet }: RowLineProps<Row>): ReactNode {
  const { common } = useWording();
  const facts = [
    common.partsOfSpeech[row.partOfSpeech],
    [row.hanja, row.hanViet].filter(Boolean).join(' '),
    ...Object.values(row.falseFriend ?? {}),
    row.pronunciation,
    row.example,
    ...Object.values(row.exampleTranslations ?? {}),
    row.lesson,
  ];
  return (
    <ItemLine row={row} withSheet={withSheet} title={row.word} facts={facts}>
      <Meanings meanings={row.meanings} />
    </ItemLine>
  );
}

function AwaitingReadings({ rows }: { rows: Row[] }): ReactNode {
  const { t } = useWording();
  const count = rows.filter(({ hanja, hanViet }) => hanja && !hanViet).length;
  if (count === 0) return null;
  return (
    <Alert severity="info" role="note">
      {t('imports.vocabulary.awaiting', { count })}
    </Alert>
  );
}

export const wordImporter: Importer<Row> = {
  kind: 'vocabulary',
  roles: WORD_COLUMNS.map((role) => [role, `imports.vocabulary.roles.${role}`]),
  repeatable: ['ignore'],
  send: (request) => api('POST /admin/imports/words', request),
  RowLine: WordLine,
  FollowUp: AwaitingReadings,
};
