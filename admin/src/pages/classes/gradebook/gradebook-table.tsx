import { SENTENCE_POINTS } from '@hangil/shared/classes/constants';
import type { Gradebook, GradebookRow } from '@hangil/shared/classes/teaching-contract';
import { Box, Link, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Excerpt } from '../../../components/excerpt';
import { ShortTime } from '../../../components/short-time';
import { editPath } from '../../../generator/places';
import { shownName } from '../../../providers/translated';
import { useWording } from '../../../providers/wording';
import { useLabels } from '../../teaching/labels';
import { WorkCell } from './work-cell';

const NAME_WIDTH = { xs: 112, sm: 190 };

const tableStyle = {
  '& thead th': { bgcolor: 'background.paper', verticalAlign: 'top', py: 1.5 },
  '& tr > :first-of-type:is(th)': {
    position: 'sticky',
    left: 0,
    zIndex: 1,
    width: NAME_WIDTH,
    minWidth: NAME_WIDTH,
    maxWidth: NAME_WIDTH,
    bgcolor: 'background.paper',
    borderRight: 1,
    borderRightColor: 'divider',
    overflowWrap: 'anywhere',
  },
  '& thead tr > :first-of-type:is(th)': { zIndex: 3 },
  '& tbody > tr > *': { py: 0.5 },
};

const small = { fontSize: '0.8125rem', fontWeight: 400, color: 'text.secondary' };

function Row({
  row,
  assignments,
}: { row: GradebookRow } & Pick<Gradebook, 'assignments'>): ReactNode {
  const { name, userId, average, sentences } = row;
  const { t, formatNumber } = useWording();
  const { outOf } = useLabels();
  return (
    <TableRow>
      <TableCell component="th" scope="row" title={name} sx={{ fontWeight: 700 }}>
        <Excerpt>{name}</Excerpt>
      </TableCell>
      <TableCell sx={{ fontWeight: 800, fontSize: '1.0625rem' }}>
        {average === null ? '–' : `${formatNumber(Math.round(average * 100))}%`}
      </TableCell>
      {userId
        ? assignments.map((assignment, at) => {
            const work = row.work[at];
            return work && <WorkCell key={assignment.id} {...{ work, row, assignment }} />;
          })
        : assignments.length > 0 && (
            <TableCell colSpan={assignments.length} sx={{ ...small, height: 53 }}>
              {t('gradebook.only.invited')}
            </TableCell>
          )}
      <TableCell sx={{ whiteSpace: 'nowrap', height: 53 }}>
        {sentences.mean === null ? (
          '–'
        ) : (
          <>
            <b>{outOf(Math.round(sentences.mean * 10) / 10, SENTENCE_POINTS)}</b>{' '}
            <Box sx={small}>{t('gradebook.marked', { count: sentences.marked })}</Box>
          </>
        )}
      </TableCell>
    </TableRow>
  );
}

export function GradebookTable({ book, members }: { book: Gradebook; members: number }): ReactNode {
  const { t } = useWording();
  const { outOf } = useLabels();
  const { items, assignments } = book;
  return (
    // It scrolls both ways under its names and headings, and by keyboard too.
    <Box
      component="section"
      aria-label={t('classes.tabs.gradebook')}
      tabIndex={0}
      sx={{ overflow: 'auto', maxHeight: 'calc(100dvh - 130px)', isolation: 'isolate' }}
    >
      <Table stickyHeader sx={tableStyle}>
        <TableHead>
          <TableRow>
            <TableCell>{t('fields.learner')}</TableCell>
            <TableCell sx={{ width: 0 }}>{t('gradebook.average')}</TableCell>
            {assignments.map(({ id, dueAt, completed, ...content }) => (
              <TableCell key={id}>
                <Link
                  component={RouterLink}
                  to={editPath('assignments', id)}
                  color="textPrimary"
                  title={shownName(content)}
                  sx={{ display: 'block', width: 124, minHeight: 24, whiteSpace: 'normal' }}
                >
                  <Excerpt>{shownName(content)}</Excerpt>
                </Link>
                <Box sx={small}>
                  <ShortTime at={dueAt} />
                </Box>
                <Box sx={small}>{t('gradebook.done', { share: outOf(completed, members) })}</Box>
              </TableCell>
            ))}
            <TableCell>{t('gradebook.sentences')}</TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {items.map((row) => (
            <Row key={row.id} row={row} assignments={assignments} />
          ))}
        </TableBody>
      </Table>
    </Box>
  );
}
