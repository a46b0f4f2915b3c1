import type { Phrase } from '@hangil/shared/language/text-blocks';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { RowList } from '../../components/row-list';
import { SoundButton } from '../../components/sound-button';
import { withKorean } from './with-korean';

export function PhraseList({ phrases }: { phrases: Phrase[] }): ReactNode {
  return (
    <Box sx={{ my: 2 }}>
      <RowList>
        {phrases.map(({ speaker, korean, meaning }, at) => (
          <Box
            component="li"
            key={at}
            sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 1.5, px: 2 }}
          >
            <Box sx={{ flex: 1 }}>
              {speaker && (
                <Typography variant="body2" sx={{ color: 'primary.ink', fontWeight: 800 }}>
                  {withKorean(speaker)}
                </Typography>
              )}
              <Typography lang="ko" sx={{ fontSize: '1.125rem', fontWeight: 600 }}>
                {korean}
              </Typography>
              <Typography color="textSecondary">{withKorean(meaning)}</Typography>
            </Box>
            <SoundButton sound={{ text: korean, language: 'ko' }} />
          </Box>
        ))}
      </RowList>
    </Box>
  );
}
