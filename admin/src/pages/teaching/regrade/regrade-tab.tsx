import type { Regrade } from '@hangil/shared/exams/teaching-contract';
import TaskAltRounded from '@mui/icons-material/TaskAltRounded';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Facts } from '../../../components/facts';
import { Loaded } from '../../../components/loaded';
import { Panel } from '../../../components/panel';
import { RowList } from '../../../components/row-list';
import { Notice } from '../../../components/states';
import { UserText } from '../../../components/user-text';
import { editPath } from '../../../generator/places';
import { api } from '../../../providers/connection';
import { useWording } from '../../../providers/wording';
import { QuestionName, useLabels } from '../labels';
import { TEACHING } from '../queries';
import { RegradeButton } from './regrade-button';
import { ScoreChanges } from './score-changes';

function Questions({
  regrade,
  part,
}: {
  regrade: Regrade;
  part: 'changed' | 'rewritten';
}): ReactNode {
  const { t } = useWording();
  if (regrade[part].length === 0) return null;
  return (
    <Panel
      title={t(`regrade.${part}`)}
      hint={t(`regrade.${part}Hint`, { version: regrade.version })}
    >
      <RowList label={t(`regrade.${part}`)}>
        {regrade[part].map((question) => (
          <Box component="li" key={question.id} sx={{ py: 1 }}>
            <QuestionName question={question} />
          </Box>
        ))}
      </RowList>
    </Panel>
  );
}

function History({ history }: Pick<Regrade, 'history'>): ReactNode {
  const { t, formatDateTime } = useWording();
  const { nameOf } = useLabels();
  if (history.length === 0) return null;
  return (
    <Panel title={t('regrade.history')}>
      <RowList label={t('regrade.history')}>
        {history.map(({ at, by, version, attempts, moved }, index) => (
          <Box component="li" key={index} sx={{ py: 1 }}>
            <Typography>
              {t('regrade.logged', { count: attempts, version })}{' '}
              {t('regrade.moved', { count: moved })}
            </Typography>
            <Facts>
              <span>{formatDateTime(at)}</span>
              <span>
                <UserText>{nameOf({ name: by })}</UserText>
              </span>
            </Facts>
          </Box>
        ))}
      </RowList>
    </Panel>
  );
}

export function RegradeTab({ examId }: { examId: string }): ReactNode {
  const { t } = useWording();
  const query = useQuery({
    queryKey: [TEACHING, 'regrade', examId],
    queryFn: ({ signal }) =>
      api('GET /admin/practice-exams/{id}/regrade', { params: { id: examId }, signal }),
    // What is confirmed is what was read: no preview from an earlier visit, and none swapped in.
    gcTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
  return (
    <Loaded query={query}>
      {(regrade) => (
        <>
          <Stack spacing={2}>
            {regrade.attempts === 0 ? (
              <Card>
                <Notice
                  icon={TaskAltRounded}
                  title={t('regrade.empty')}
                  text={t('regrade.emptyHint')}
                >
                  <Button
                    variant="outlined"
                    component={Link}
                    to={editPath('practice-exams', examId)}
                  >
                    {t('teaching.editExam')}
                  </Button>
                </Notice>
              </Card>
            ) : (
              <>
                <Questions regrade={regrade} part="changed" />
                <ScoreChanges regrade={regrade} />
              </>
            )}
            <Questions regrade={regrade} part="rewritten" />
            <History history={regrade.history} />
          </Stack>
          {regrade.attempts > 0 && <RegradeButton examId={examId} regrade={regrade} />}
        </>
      )}
    </Loaded>
  );
}
