import type { Point } from '@hangil/shared/grammar/schemas';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useWording } from '../../lib/i18n/use-wording';
import type { StudyItem } from '../../lib/study/deck';
import { Fold } from '../fold';
import { Example } from '../study/example';
import { HeroText } from '../study/hero-text';

interface Props {
  point: Point;
  item: StudyItem;
  examples: NonNullable<StudyItem['example']>[];
  /** The longer parts start closed. */
  folded: boolean;
}

export function GrammarCard({ point, item: { term, locate }, examples, folded }: Props): ReactNode {
  const { t, language } = useWording();
  const usage = point.translations.usage[language] ?? point.usage;
  const list = (some: Props['examples']): ReactNode => (
    <Box sx={{ display: 'grid', gap: 1 }}>
      {some.map((example, at) => (
        <Example key={at} item={{ example, locate }} />
      ))}
    </Box>
  );
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 1.5,
        whiteSpace: 'pre-line',
      }}
    >
      <HeroText phrase={term} />
      <Typography sx={{ fontSize: '1.0625rem', fontWeight: 600 }}>
        {point.translations.content[language] ?? point.content}
      </Typography>
      {list(examples.slice(0, 1))}
      {usage && (
        <Fold title={t('card.usage')} folded={folded}>
          <Typography>{usage}</Typography>
        </Fold>
      )}
      {examples.length > 1 && (
        <Fold title={t('card.moreExamples')} folded={folded}>
          {list(examples.slice(1))}
        </Fold>
      )}
    </Box>
  );
}
