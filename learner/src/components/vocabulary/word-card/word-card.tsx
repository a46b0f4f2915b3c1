import { LANGUAGES } from '@hangil/shared/language/languages';
import { formsOf } from '@hangil/shared/vocabulary/forms';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SoundButton } from '../../sound-button';
import { Example } from '../../study/example';
import { HeroText } from '../../study/hero-text';
import { Tag } from '../../tag';
import { useWording } from '../../../lib/i18n/use-wording';
import type { StudyItem } from '../../../lib/study/deck';
import { ConjugationTable } from './conjugation-table';
import { Fold } from '../../fold';
import { HanVietBridge } from './han-viet-bridge';
import { Relatives } from './relatives';

interface Props {
  word: Word;
  item: StudyItem;
  /** The longer parts start closed. */
  folded: boolean;
}

export function WordCard({ word, item, folded }: Props): ReactNode {
  const { t, common } = useWording();
  const { term, meaning } = item;
  const forms = term.language === 'ko' ? formsOf(word) : undefined;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          justifyItems: 'center',
          gap: 0.5,
          textAlign: 'center',
        }}
      >
        {word.imageUrl && (
          <Box
            component="img"
            src={word.imageUrl}
            alt=""
            draggable={false}
            sx={{
              maxWidth: 1,
              height: { xs: 120, sm: 160 },
              objectFit: 'contain',
              borderRadius: 2,
            }}
          />
        )}
        <HeroText phrase={term} />
        <Box
          sx={{
            display: 'flex',
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'center',
            gap: 1,
          }}
        >
          <SoundButton sound={term} />
          <SoundButton sound={term} slow />
          {word.pronunciation && (
            <Typography color="textSecondary">
              [{word.pronunciation.replace(/^[[/](.*)[\]/]$/, '$1')}]
            </Typography>
          )}
          {word.partOfSpeech !== 'other' && <Tag>{common.partsOfSpeech[word.partOfSpeech]}</Tag>}
        </Box>
        <Typography
          lang={meaning.language}
          sx={{
            mt: 0.5,
            fontSize: '1.5rem',
            fontWeight: 800,
            lineHeight: 1.3,
            color: 'primary.ink',
            whiteSpace: 'pre-line',
          }}
        >
          {meaning.text}
        </Typography>
        {LANGUAGES.filter((other) => other !== meaning.language && word.meanings[other]).map(
          (other) => (
            <Typography key={other} lang={other} variant="body2" color="textSecondary">
              {word.meanings[other]}
            </Typography>
          ),
        )}
      </Box>
      <Example item={item} />
      {word.hanja && <HanVietBridge word={word} />}
      {word.hanja && (
        <Fold title={t('card.relatives')} folded={folded}>
          <Relatives wordId={word.id} />
        </Fold>
      )}
      {forms && (
        <Fold title={t('card.conjugation')} folded={folded}>
          <ConjugationTable forms={forms} />
        </Fold>
      )}
    </Box>
  );
}
