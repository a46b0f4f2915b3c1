import type { QuestionReport } from '@hangil/shared/exams/teaching-contract';
import { Box, Button, Link, Stack, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Facts } from '../../components/facts';
import { focusPage } from '../../components/focus';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { editPath } from '../../generator/places';
import { api } from '../../providers/connection';
import { useToast } from '../../providers/toast';
import { translated } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import { QuestionName, useLabels } from './labels';
import { resultsPath } from './paths';
import { refreshTeaching } from './queries';

export function ReportRow({
  report,
  withExam,
}: {
  report: QuestionReport;
  withExam: boolean;
}): ReactNode {
  const { id, examId, version, question, learner, reason, note, at, resolved } = report;
  const { t, formatDateTime } = useWording();
  const { nameOf } = useLabels();
  const toast = useToast();
  const toggle = useMutation({
    mutationFn: () =>
      api('PUT /admin/question-reports/{id}', { params: { id }, body: { resolved: !resolved } }),
    onSuccess: async () => {
      toast.done(t(resolved ? 'reports.reopened' : 'reports.closed'));
      await refreshTeaching();
      focusPage();
    },
    onError: toast.failed,
  });
  return (
    <Box component="li" sx={{ display: { sm: 'flex' }, alignItems: 'flex-start', gap: 2, py: 2 }}>
      <Stack spacing={1} sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        {withExam && (
          <Link
            component={RouterLink}
            to={`${resultsPath(examId)}?tab=questions`}
            sx={{ fontWeight: 700, py: 0.25 }}
          >
            <UserText>{translated('examName', report)}</UserText>
          </Link>
        )}
        <QuestionName question={question} />
        {note && (
          <Typography
            sx={{ pl: 1.5, borderLeft: 3, borderColor: 'divider', whiteSpace: 'pre-line' }}
          >
            <UserText>{note}</UserText>
          </Typography>
        )}
        <Facts>
          <Tag tone={reason === 'key' ? 'error' : 'warning'}>{t(`reports.reasons.${reason}`)}</Tag>
          <span>
            <UserText>{nameOf(learner)}</UserText>
          </span>
          <span>{formatDateTime(at)}</span>
          <span>{t('teaching.version', { version })}</span>
        </Facts>
      </Stack>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: { xs: 1.5, sm: 0 } }}>
        <Button variant="outlined" loading={toggle.isPending} onClick={() => toggle.mutate()}>
          {t(resolved ? 'reports.reopen' : 'reports.resolve')}
        </Button>
        <Button component={RouterLink} to={editPath('practice-exams', examId)}>
          {t('teaching.editExam')}
        </Button>
      </Box>
    </Box>
  );
}
