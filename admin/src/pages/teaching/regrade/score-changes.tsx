import { rounded } from '@hangil/shared/exams/outline';
import type { Regrade } from '@hangil/shared/exams/teaching-contract';
import { Link, Table, TableBody, TableCell, TableHead, TableRow, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Panel } from '../../../components/panel';
import { Tag } from '../../../components/tag';
import { UserText } from '../../../components/user-text';
import { useWording } from '../../../providers/wording';
import { useLabels } from '../labels';
import { attemptPath } from '../paths';

export function ScoreChanges({ regrade: { scores, moved } }: { regrade: Regrade }): ReactNode {
  const { t, formatNumber } = useWording();
  const { nameOf } = useLabels();
  return (
    <Panel title={t('regrade.scores')} hint={t('regrade.willMove', { count: moved })}>
      {scores.length > 0 && (
        <Table
          size="small"
          aria-label={t('regrade.scores')}
          sx={{ '& th, & td': { px: 0.75, py: 1 } }}
        >
          <TableHead>
            <TableRow>
              <TableCell>{t('regrade.learner')}</TableCell>
              <TableCell align="right">{t('regrade.before')}</TableCell>
              <TableCell align="right">{t('regrade.after')}</TableCell>
            </TableRow>
          </TableHead>
          <TableBody>
            {scores.map(({ id, learner, before, after }) => (
              <TableRow key={id}>
                <TableCell sx={{ overflowWrap: 'anywhere' }}>
                  <Link component={RouterLink} to={attemptPath(id)} color="textPrimary">
                    <UserText>{nameOf(learner)}</UserText>
                  </Link>
                </TableCell>
                <TableCell align="right">{formatNumber(before)}</TableCell>
                <TableCell align="right" sx={{ whiteSpace: 'nowrap' }}>
                  <b>{formatNumber(after)}</b>{' '}
                  <Tag tone={after > before ? 'success' : 'error'}>
                    {(after > before ? '+' : '−') + formatNumber(rounded(Math.abs(after - before)))}
                  </Tag>
                </TableCell>
              </TableRow>
            ))}
          </TableBody>
        </Table>
      )}
      {moved > scores.length && (
        <Typography color="textSecondary">
          {t('import.moreGroups', { count: moved - scores.length })}
        </Typography>
      )}
    </Panel>
  );
}
