import type { ExamImportReport } from '@hangil/shared/exams/import';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Facts } from '../../../components/facts';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';
import { useLabels } from '../../teaching/labels';
import { Captioned, Material, Options, Passage } from '../../teaching/paper-parts';
import type { RowLineProps } from '../importer';
import { Line } from '../report-lines';

type Row = ExamImportReport['rows'][number] & {
  sectionName: string;
  /** Its passage, unless the question before has shown it. */
  opens: ExamImportReport['passages'][number] | undefined;
};

export const placedRows = ({ rows, sections, passages }: ExamImportReport): Row[] =>
  rows.map((row, at) => ({
    ...row,
    sectionName: sections[row.section]?.name ?? '',
    opens:
      row.passage === null || row.passage === rows[at - 1]?.passage
        ? undefined
        : passages[row.passage],
  }));

export function QuestionLine({ row, withSheet }: RowLineProps<Row>): ReactNode {
  const { t } = useWording();
  const { placeOf } = useLabels();
  return (
    <Line place={row} withSheet={withSheet}>
      <Stack spacing={1} sx={{ pb: 1 }}>
        {row.opens && <Passage material={row.opens} />}
        <Facts>
          <Typography color="textPrimary" sx={{ fontWeight: 700 }}>
            <UserText>{placeOf({ number: row.number, section: row.sectionName })}</UserText>
          </Typography>
          <span>{t('paper.points', { count: row.points })}</span>
          {row.kind !== 'choice' && <Tag tone="info">{t(`paper.kinds.${row.kind}`)}</Tag>}
          {row.passage !== null && !row.opens && <span>{t('imports.exam.samePassage')}</span>}
          {row.kind === 'choice' && row.correct === null && (
            <Tag tone="warning">{t('imports.exam.noKey')}</Tag>
          )}
        </Facts>
        <Material material={row} />
        <Options options={row.options} correct={row.correct} />
        <Captioned caption={t('paper.key')}>
          {row.accepted.map((keys) => keys.join(' / ')).join('\n')}
        </Captioned>
        <Captioned caption={t('paper.modelAnswer')}>{row.modelAnswer}</Captioned>
        <Captioned caption={t('fields.explanation')}>{row.explanation}</Captioned>
      </Stack>
    </Line>
  );
}
