import type { Sentence } from '@hangil/shared/study/contract';
import EditRounded from '@mui/icons-material/EditRounded';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../../components/page';
import { MoreButton } from '../../components/more-button';
import { RowList } from '../../components/row-list';
import { Failed, Loading, Notice } from '../../components/states';
import { Explanation, TONES } from '../../components/study/feedback';
import { CommentRequest } from '../../components/study/writing/comment-request';
import { MarkedSentence } from '../../components/study/writing/marked-sentence';
import { Tag } from '../../components/tag';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { PROGRESS_KEY } from '../../lib/study/answer-queue';
import { usePages } from '../../lib/use-pages';

function Row({
  sentence: { id, word, language, text, verdict, notes, writtenAt, sentAt },
}: {
  sentence: Sentence;
}): ReactNode {
  const { formatDate } = useWording();
  return (
    <Box component="li" sx={{ px: 2, pt: 1.5, pb: 0.5 }}>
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
      <MarkedSentence text={text} language={language} notes={notes} />
      <Box sx={{ color: `${TONES[verdict]}.ink` }}>
        <Explanation notes={notes} />
      </Box>
      <CommentRequest id={id} sentAt={sentAt} />
    </Box>
  );
}

export function SentencesPage(): ReactNode {
  const { t } = useWording();
  const { items, list } = usePages([PROGRESS_KEY, 'sentences'], (page) =>
    api('GET /study/sentences', { query: { page } }),
  );
  let content = list.error ? (
    <Failed title={t('study.failed')} error={list.error} retry={list.refetch} />
  ) : (
    <Loading />
  );
  if (items?.length)
    content = (
      <RowList>
        {items.map((sentence) => (
          <Row key={sentence.id} sentence={sentence} />
        ))}
      </RowList>
    );
  else if (items) {
    content = (
      <Notice icon={<EditRounded />} title={t('write.none')} text={t('write.noneText')}>
        <Button variant="contained" component={Link} to="/vocabulary-groups">
          {t('home.browse')}
        </Button>
      </Notice>
    );
  }
  return (
    <Page title={t('write.mine')} lead={t('write.mineLead')} width={760}>
      {content}
      <MoreButton list={list} />
    </Page>
  );
}
