import {
  GRAMMAR_COLUMNS,
  type GrammarColumn,
  type GrammarImportReport,
} from '@hangil/shared/grammar/import';
import type { ReactNode } from 'react';
import { Excerpt } from '../../components/excerpt';
import { api } from '../../providers/connection';
import type { MessageKey } from '../../providers/wording';
import type { Importer, RowLineProps } from './importer';
import { ItemLine } from './report-lines';

type Row = GrammarImportReport['rows'][number];

function PointLine({ row, withSheet }: RowLineProps<Row>): ReactNode {
  const examples = row.examples.map(({ text, translations }) =>
    [text, ...Object.values(translations)].join(' · '),
  );
  return (
    <ItemLine
      row={row}
      withSheet={withSheet}
      title={row.title}
      facts={[row.pattern, ...examples, row.lesson]}
    >
      <Excerpt>{row.content}</Excerpt>
    </ItemLine>
  );
}

/** A wording key cannot be both a text and the parent of others, as these two roles are. */
const labelOf = (role: GrammarColumn): MessageKey =>
  role === 'content' || role === 'usage' ? `fields.${role}` : `imports.grammar.roles.${role}`;

export const grammarImporter: Importer<Row> = {
  kind: 'grammar',
  roles: GRAMMAR_COLUMNS.map((role) => [role, labelOf(role)]),
  repeatable: GRAMMAR_COLUMNS.filter(
    (role) => role.startsWith('example') || role === 'accepted' || role === 'ignore',
  ),
  send: (request) => api('POST /admin/imports/grammar', request),
  RowLine: PointLine,
};
