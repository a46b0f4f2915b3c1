import type { ActivityOf } from '@hangil/shared/courses/activities';
import { pickText } from '@hangil/shared/language/languages';
import { Box, ButtonBase, Typography } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useSay } from '../../../components/sound-button';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { withKorean } from '../with-korean';
import { tile } from './tile';
import { inKorean } from './voice';

export function Chart({ entries }: ActivityOf<'chart'>): ReactNode {
  const { language } = useWording();
  const t = useNamespace('courses');
  const say = useSay();
  const [last, setLast] = useState<number>();
  const hints = entries.map(({ hint = {} }) => pickText(hint, language));
  const longest = Math.max(...entries.map(({ text }) => text.length));
  const least = hints.some(Boolean) || longest > 2 ? 132 : 44 + longest * 20;

  return (
    <>
      <Typography color="textSecondary">{t('chart.lead')}</Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: `repeat(auto-fill, minmax(${least}px, 1fr))`,
          gap: 1,
        }}
      >
        {entries.map(({ text, sound }, at) => (
          <ButtonBase
            key={at}
            onClick={() => {
              setLast(at);
              void say(inKorean(sound || text));
            }}
            sx={{
              ...tile,
              flexDirection: 'column',
              justifyContent: 'flex-start',
              gap: 0.25,
              p: 1,
              ...(at === last && { borderColor: 'primary.ink', bgcolor: 'primary.soft' }),
            }}
          >
            <Box
              component="span"
              lang="ko"
              sx={{ fontSize: longest > 2 ? '1.375rem' : '2rem', fontWeight: 700, lineHeight: 1.3 }}
            >
              {text}
            </Box>{' '}
            {sound && (
              <Typography component="span" lang="ko" sx={{ color: 'primary.ink', fontWeight: 700 }}>
                [{sound}]
              </Typography>
            )}{' '}
            {hints[at] && (
              <Typography component="span" variant="body2" lang={hints[at].language}>
                {withKorean(hints[at].text)}
              </Typography>
            )}
          </ButtonBase>
        ))}
      </Box>
    </>
  );
}
