import type { ActivityOf } from '@hangil/shared/courses/activities';
import { blockOf, vowelParts } from '@hangil/shared/korean/block';
import type { Letters } from '@hangil/shared/korean/hangul';
import { Box, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { SoundButton } from '../../../components/sound-button';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { TOP_BAR_HEIGHT } from '../../../lib/theme/sizes';
import { BlockLayout } from './block-layout';
import { LetterPicker } from './letter-picker';
import { Targets } from './targets';
import { inKorean, useVoice } from './voice';

export function Builder({ initials, vowels, finals, targets }: ActivityOf<'builder'>): ReactNode {
  const t = useNamespace('courses');
  const { say, notice } = useVoice();
  const [letters, setLetters] = useState<Letters>({
    initial: initials[0] ?? 'ㅇ',
    vowel: vowels[0] ?? 'ㅏ',
    final: '',
  });
  const block = blockOf(letters);
  const [built, setBuilt] = useState<string[]>([]);
  if (targets.includes(block) && !built.includes(block)) setBuilt([...built, block]);

  const picker = (place: keyof Letters, offered: string[]): ReactNode => (
    <LetterPicker
      place={place}
      letters={offered}
      chosen={letters[place]}
      onChoose={(letter) => {
        const next = { ...letters, [place]: letter };
        setLetters(next);
        say(blockOf(next));
      }}
    />
  );
  const { under, beside } = vowelParts(letters.vowel);
  const layout = under && beside ? 'both' : under ? 'under' : 'beside';

  return (
    <>
      {targets.length > 0 ? (
        <Targets targets={targets} built={built} />
      ) : (
        <Typography color="textSecondary">{t('builder.lead')}</Typography>
      )}
      <Box
        sx={{
          p: 1.5,
          borderRadius: 1.5,
          bgcolor: 'background.default',
          textAlign: 'center',
          // The block stays in sight while the last letters are picked.
          '@media (min-height: 560px)': { position: 'sticky', top: TOP_BAR_HEIGHT, zIndex: 1 },
        }}
      >
        <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'center', gap: 2 }}>
          <BlockLayout
            letters={letters}
            label={[letters.initial, letters.vowel, letters.final].filter(Boolean).join(' + ')}
          />
          <Box
            component="output"
            lang="ko"
            aria-label={t('builder.block')}
            sx={{ fontSize: '5rem', fontWeight: 600, lineHeight: 1 }}
          >
            {block}
          </Box>
          <SoundButton sound={inKorean(block)} />
        </Box>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
          {t(`builder.layouts.${layout}`)}
        </Typography>
      </Box>
      {picker('initial', initials)}
      {picker('vowel', vowels)}
      {finals.length > 0 && picker('final', ['', ...finals])}
      {notice}
    </>
  );
}
