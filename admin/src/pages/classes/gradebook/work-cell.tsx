import type { Work } from '@hangil/shared/classes/contract';
import type { Gradebook, GradebookRow } from '@hangil/shared/classes/teaching-contract';
import CheckCircleRounded from '@mui/icons-material/CheckCircleRounded';
import ErrorOutlineRounded from '@mui/icons-material/ErrorOutlineRounded';
import RadioButtonUncheckedRounded from '@mui/icons-material/RadioButtonUncheckedRounded';
import RateReviewOutlined from '@mui/icons-material/RateReviewOutlined';
import ReplayRounded from '@mui/icons-material/ReplayRounded';
import TimelapseRounded from '@mui/icons-material/TimelapseRounded';
import { Box, IconButton, Link, TableCell, Tooltip } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { api } from '../../../providers/connection';
import { useWording } from '../../../providers/wording';
import { useLabels } from '../../teaching/labels';
import { attemptPath } from '../../teaching/paths';
import { Asking } from '../asking';

/** Each has a shape and a word of its own, besides its colour. */
const LOOKS = {
  completed: { Icon: CheckCircleRounded, color: 'success.main' },
  awaiting: { Icon: RateReviewOutlined, color: 'warning.main' },
  overdue: { Icon: ErrorOutlineRounded, color: 'error.main' },
  inProgress: { Icon: TimelapseRounded, color: 'info.main' },
  notStarted: { Icon: RadioButtonUncheckedRounded, color: 'text.secondary' },
};

const stateOf = ({ status, late, awaiting }: Work): keyof typeof LOOKS =>
  awaiting > 0 ? 'awaiting' : late && status !== 'completed' ? 'overdue' : status;

interface WorkCellProps {
  work: Work;
  row: GradebookRow;
  assignment: Gradebook['assignments'][number];
}

export function WorkCell({ work, row: { userId, name }, assignment }: WorkCellProps): ReactNode {
  const { status, score, total, attemptId, late } = work;
  const { id, classId, classOnly } = assignment;
  const { t } = useWording();
  const { outOf } = useLabels();
  const [state, done] = [stateOf(work), status === 'completed'];
  const { Icon, color } = LOOKS[state];
  const word = t(`gradebook.states.${state}`);
  const figure = score !== null && status !== 'notStarted' ? outOf(score, total) : undefined;
  const [lead, rest] = state === 'awaiting' || !figure ? [word, undefined] : [figure, word];
  const detail = done && late ? t('gradebook.late') : rest;

  return (
    <TableCell sx={{ bgcolor: state === 'overdue' ? 'error.light' : null, whiteSpace: 'nowrap' }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 44 }}>
        <Icon fontSize="small" sx={{ color }} />
        <Box sx={{ color: figure ? null : color, fontWeight: figure ? 700 : null }}>
          {done && attemptId ? (
            <Link
              component={RouterLink}
              to={attemptPath(attemptId, classId)}
              underline="always"
              sx={{ py: 1.5 }}
            >
              {lead}
            </Link>
          ) : (
            lead
          )}{' '}
          {detail && (
            <Box
              sx={{
                fontSize: '0.8125rem',
                fontWeight: late ? 700 : 400,
                color: late ? 'error.main' : 'text.secondary',
              }}
            >
              {detail}
            </Box>
          )}
        </Box>
        {done && classOnly && userId && assignment.state !== 'due' && (
          <Asking
            change="resit"
            name={name}
            send={() =>
              api('POST /admin/assignments/{id}/resits', { params: { id }, body: { userId } })
            }
          >
            {(ask) => (
              <Tooltip title={t('classChanges.resit.action')} disableInteractive>
                <IconButton aria-label={t('gradebook.resit', { name })} onClick={ask}>
                  <ReplayRounded fontSize="small" />
                </IconButton>
              </Tooltip>
            )}
          </Asking>
        )}
      </Box>
    </TableCell>
  );
}
