import { pickText } from '@hangil/shared/language/languages';
import type { Mistake } from '@hangil/shared/today/contract';
import AutoStoriesRounded from '@mui/icons-material/AutoStoriesRounded';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Mark } from '../../components/mark';
import { MoreButton } from '../../components/more-button';
import { RowList } from '../../components/row-list';
import { SoundButton } from '../../components/sound-button';
import { Notice, Pending } from '../../components/states';
import { Explanation } from '../../components/study/feedback';
import { Tag } from '../../components/tag';
import { api } from '../../lib/api';
import { useWording } from '../../lib/i18n/use-wording';
import { PROGRESS_KEY } from '../../lib/study/answer-queue';
import { usePages } from '../../lib/use-pages';

function Row({ mistake: { text, misses, slips, content } }: { mistake: Mistake }): ReactNode {
  const { t, language } = useWording();
  const word = content?.kind === 'vocabulary' ? content.word : undefined;
  const meaning = pickText(word?.meanings, language);
  const title = word?.word ?? (content?.kind === 'grammar' ? content.point.title : text);
  return (
    <Box component="li" sx={{ display: 'grid', gap: 0.75, px: 2, py: 1.5 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: 1 }}>
          <Typography
            lang={content?.language}
            sx={{ fontSize: '1.375rem', fontWeight: 700, lineHeight: 1.35 }}
          >
            {title}
          </Typography>
          <Typography lang={meaning?.language} color="textSecondary">
            {content ? meaning?.text : t('mistakes.unavailable')}
          </Typography>
        </Box>
        <Tag tone="error">{t('mistakes.misses', { count: misses })}</Tag>
        {content && word && (
          <SoundButton
            sound={{ text: word.word, language: content.language, audioUrl: word.audioUrl }}
          />
        )}
      </Box>
      {slips.map(({ given, notes }) => (
        <Box
          key={given}
          sx={{ pl: 1.5, borderLeft: 3, borderColor: 'divider', '& p': { fontSize: '0.875rem' } }}
        >
          <Mark tone="error">{given}</Mark>
          <Explanation notes={notes} />
        </Box>
      ))}
    </Box>
  );
}

/** The words and grammar points of the notebook. */
export function MissedItems(): ReactNode {
  const { t } = useWording();
  const { items, list } = usePages([PROGRESS_KEY, 'mistakes'], (page) =>
    api('GET /study/mistakes', { query: { page } }),
  );
  return (
    <>
      <Typography color="textSecondary" sx={{ mb: 2 }}>
        {t('mistakes.lead')}
      </Typography>
      {!items && <Pending title={t('study.failed')} error={list.error} retry={list.refetch} />}
      {items?.length === 0 && (
        <Notice
          icon={<AutoStoriesRounded />}
          title={t('mistakes.none')}
          text={t('mistakes.noneText')}
        >
          <Button variant="contained" component={Link} to="/">
            {t('mistakes.toToday')}
          </Button>
        </Notice>
      )}
      {items?.some(({ content }) => content) && (
        <Button
          variant="contained"
          size="large"
          component={Link}
          to="/mistakes/drill"
          sx={{ width: { xs: 1, sm: 'auto' }, mb: 2 }}
        >
          {t('mistakes.drill')}
        </Button>
      )}
      {items && items.length > 0 && (
        <RowList>
          {items.map((mistake) => (
            <Row key={mistake.id} mistake={mistake} />
          ))}
        </RowList>
      )}
      <MoreButton list={list} />
    </>
  );
}
