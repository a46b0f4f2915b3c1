import { rootsOf } from '@hangil/shared/korean/hanja';
import { pickText } from '@hangil/shared/language/languages';
import type { Word } from '@hangil/shared/vocabulary/schemas';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Callout } from '../../callout';
import { useWording } from '../../../lib/i18n/use-wording';

/** 학생, 學生, học sinh: one column for each character. */
export function HanVietBridge({ word }: { word: Word }): ReactNode {
  const { t, language } = useWording();
  const warning = pickText(word.falseFriend, language);
  const title = t(word.hanViet ? 'card.hanViet' : 'card.hanja');
  return (
    <Box
      component="section"
      aria-label={title}
      sx={{ display: 'grid', gap: 1, pt: 1.25, borderTop: 1, borderColor: 'divider' }}
    >
      <Typography sx={{ fontWeight: 800 }}>{title}</Typography>
      <Box
        component="ol"
        sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1, m: 0, p: 0 }}
      >
        {rootsOf(word).map(({ character, syllable, reading }, at) => (
          <Box
            component="li"
            key={at}
            sx={{
              display: 'grid',
              justifyItems: 'center',
              minWidth: 76,
              px: 1.5,
              py: 1,
              borderRadius: 2,
              bgcolor: 'secondary.soft',
              lineHeight: 1.35,
            }}
          >
            <Box component="span" lang="ko" sx={{ fontSize: '1.125rem', fontWeight: 700 }}>
              {syllable}
            </Box>{' '}
            <Box component="span" lang="ko" sx={{ fontSize: '2rem', fontWeight: 500 }}>
              {character}
            </Box>{' '}
            <Box
              component="span"
              lang="vi"
              sx={{ fontSize: '1.125rem', fontWeight: 800, color: 'secondary.ink' }}
            >
              {reading}
            </Box>
          </Box>
        ))}
      </Box>
      {warning && (
        <Callout tone="warning">
          <b>{t('card.falseFriend')}</b> <span lang={warning.language}>{warning.text}</span>
        </Callout>
      )}
    </Box>
  );
}
