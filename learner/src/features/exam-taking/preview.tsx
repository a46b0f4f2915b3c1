import type { AnswerValue } from '@hangil/shared/exams/attempt';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import QuizRounded from '@mui/icons-material/QuizRounded';
import { Box, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Callout } from '../../components/callout';
import { gutter } from '../../components/page';
import { FullPage, Notice } from '../../components/states';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { NotLoaded } from './not-loaded';
import { ExamRoom } from './room/exam-room';
import type { Sheet } from './sheet';
import { usePaths } from '../../lib/exam/use-paths';

/** The learner's screen for staff, with every section open and a sheet that is thrown away. */
export function Preview(): ReactNode {
  const t = useNamespace('exams');
  const { examId: id } = usePaths();
  const query = useQuery({
    queryKey: ['exam-preview', id],
    queryFn: () => api('GET /admin/practice-exams/{id}/preview', { params: { id } }),
    // The teacher edits in the other tab.
    refetchOnWindowFocus: true,
    meta: { quiet: true },
  });
  const [values, setValues] = useState<Record<string, AnswerValue>>({});
  const [flags, setFlags] = useState<Record<string, boolean>>({});
  const sheet: Sheet = {
    answerTo: (questionId) => values[questionId],
    isFlagged: (questionId) => flags[questionId] ?? false,
    answer: (questionId, value) => setValues({ ...values, [questionId]: value }),
    flag: (questionId, flagged) => setFlags({ ...flags, [questionId]: flagged }),
  };
  const leave = (): void => location.assign(`${CONSOLE_PATH}/practice-exams/${id}`);

  if (!query.data) return <NotLoaded query={query} />;
  if (query.data.questions.length === 0)
    return (
      <FullPage>
        <Notice
          heading="h1"
          icon={<QuizRounded />}
          title={query.data.name}
          text={t('preview.empty')}
        >
          <Button variant="contained" onClick={leave}>
            {t('preview.close')}
          </Button>
        </Notice>
      </FullPage>
    );
  return (
    <ExamRoom
      paper={query.data}
      open={query.data.sections}
      sheet={sheet}
      onLeave={leave}
      notices={
        <Box sx={{ ...gutter, pt: 1.5 }}>
          <Callout tone="info">{t('preview.notice')}</Callout>
        </Box>
      }
      end={{ label: t('preview.close'), onPress: leave }}
    />
  );
}
