import { pickText } from '@hangil/shared/language/languages';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { SoundButton } from '../../components/sound-button';
import { HeroText } from '../../components/study/hero-text';
import { Tag } from '../../components/tag';
import { useWording } from '../../lib/i18n/use-wording';
import type { Spoken } from '../../lib/speech';
import type { Phrase } from '../../lib/study/deck';

interface Props {
  word: Word;
  term: Spoken;
  meaning: Phrase;
}

export function WordCard({ word, term, meaning }: Props): ReactNode {
  const { common, language } = useWording();
  const translation = pickText(word.exampleTranslations, language);
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        justifyItems: 'center',
        gap: 1,
        textAlign: 'center',
      }}
    >
      {word.imageUrl && (
        <Box
          component="img"
          src={word.imageUrl}
          alt=""
          draggable={false}
          sx={{ maxWidth: 1, height: { xs: 120, sm: 160 }, objectFit: 'contain', borderRadius: 2 }}
        />
      )}
      <HeroText phrase={term} />
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'center',
          gap: 1.25,
        }}
      >
        <SoundButton sound={term} />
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
      {word.example && (
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            gap: 1,
            width: 1,
            mt: 1.5,
            p: 1.5,
            pl: 2,
            borderRadius: 2,
            bgcolor: 'background.default',
            textAlign: 'left',
          }}
        >
          <Box sx={{ flex: 1 }}>
            <Typography lang={term.language} sx={{ fontSize: '1.125rem', whiteSpace: 'pre-line' }}>
              {word.example}
            </Typography>
            {translation && (
              <Typography lang={translation.language} variant="body2" color="textSecondary">
                {translation.text}
              </Typography>
            )}
          </Box>
          <SoundButton sound={{ text: word.example, language: term.language }} />
        </Box>
      )}
    </Box>
  );
}
