import { correctedDifferences } from '@hangil/shared/grading/differences';
import type { Sentence } from '@hangil/shared/study/contract';
import EditRounded from '@mui/icons-material/EditRounded';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Choices } from '../../components/choices';
import { Page } from '../../components/page';
import { MoreButton } from '../../components/more-button';
import { RowList } from '../../components/row-list';
import { Notice, Pending } from '../../components/states';
import { Explanation, TONES } from '../../components/study/feedback';
import { MarkedAnswer } from '../../components/study/marked-answer';
import { CommentRequest } from '../../components/study/writing/comment-request';
import { MarkedSentence } from '../../components/study/writing/marked-sentence';
import { Tag } from '../../components/tag';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { PROGRESS_KEY } from '../../lib/study/answer-queue';
import { useFilters } from '../../lib/use-filters';
import { usePages } from '../../lib/use-pages';
import { TeacherMark } from './teacher-mark';

function Row({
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

export function SentencesPage(): ReactNode {
  const { t } = useWording();
  const { address, setFilter } = useFilters();
  const marked = address.get('marked') === 'true' ? 'true' : undefined;
  const { items, list } = usePages([PROGRESS_KEY, 'sentences', marked], (page) =>
    api('GET /study/sentences', { query: { page, marked } }),
  );
  let content = <Pending title={t('study.failed')} error={list.error} retry={list.refetch} />;
  if (items?.length)
    content = (
      <RowList>
        {items.map((sentence) => (
          <Row key={sentence.id} sentence={sentence} />
        ))}
      </RowList>
    );
  else if (items && marked)
    content = (
      <Notice icon={<EditRounded />} title={t('write.mark.none')} text={t('write.mark.noneText')} />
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
      {(marked !== undefined || items?.length !== 0) && (
        <Box sx={{ mb: 2 }}>
          <Choices
            hideLabel
            label={t('write.mark.filter')}
            value={marked ?? ''}
            choices={[
              { value: '', label: t('write.mark.all') },
              { value: 'true', label: t('write.mark.marked') },
            ]}
            onChange={(value) => setFilter('marked', value)}
          />
        </Box>
      )}
      {content}
      <MoreButton list={list} />
    </Page>
  );
}
