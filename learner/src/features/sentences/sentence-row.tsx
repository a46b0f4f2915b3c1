import { correctedDifferences } from '@hangil/shared/grading/differences';
import type { Sentence } from '@hangil/shared/study/contract';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Explanation, TONES } from '../../components/study/feedback';
import { MarkedAnswer } from '../../components/study/marked-answer';
import { CommentRequest } from '../../components/study/writing/comment-request';
import { MarkedSentence } from '../../components/study/writing/marked-sentence';
import { Tag } from '../../components/tag';
import { useWording } from '../../lib/i18n/use-wording';
import { TeacherMark } from './teacher-mark';

export function SentenceRow({
  sentence: { id, word, language, text, verdict, notes, writtenAt, sentAt, mark },
}: {
  sentence: Sentence;
}): ReactNode {
  const { t, formatDate } = useWording();
  const changes = mark?.correction ? correctedDifferences(mark.correction, text) : undefined;
  const comparison =
    changes && [...changes.wanted, ...changes.given].some(({ differs }) => differs)
      ? changes
      : undefined;
  return (
    <Box component="li" sx={{ px: 2, pt: 1.5, pb: mark ? 2 : 0.5 }}>
      <Box
        sx={{
          display: 'flex',
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 1,
          mb: 0.5,
        }}
      >
        <Tag tone="primary">
          <span lang={language}>{word}</span>
        </Tag>
        <Typography variant="body2" color="textSecondary" sx={{ flex: 'none' }}>
          {formatDate(writtenAt)}
        </Typography>
      </Box>
      {comparison ? (
        <MarkedAnswer
          comparison={comparison}
          language={language}
          givenLabel={t('write.mark.written')}
          wantedLabel={t('write.mark.corrected')}
        />
      ) : (
        <MarkedSentence text={text} language={language} notes={notes} />
      )}
      <Box sx={{ color: `${TONES[verdict]}.ink` }}>
        <Explanation notes={notes} />
      </Box>
      {mark ? <TeacherMark mark={mark} /> : <CommentRequest id={id} sentAt={sentAt} />}
    </Box>
  );
}
