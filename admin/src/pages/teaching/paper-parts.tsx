import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Tag } from '../../components/tag';
import { UnderlinedText } from '../../components/underlined-text';
import { useWording } from '../../providers/wording';

export const optionMark = (index: number): string => String.fromCodePoint(0x2460 + index);

function Picture({ link, height }: { link: string | undefined; height: number }): ReactNode {
  const { t } = useWording();
  if (!link) return null;
  return (
    <Box
      component="img"
      src={link}
      alt={t('fields.imageId')}
      loading="lazy"
      sx={{ display: 'block', alignSelf: 'flex-start', maxWidth: '100%', maxHeight: height }}
    />
  );
}

/** A text under a small heading, or nothing when there is no text. */
export function Captioned({ caption, children }: { caption: string; children: string }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <Typography variant="body2" color="textSecondary" sx={{ fontWeight: 700 }}>
        {caption}
      </Typography>
      <UnderlinedText>{children}</UnderlinedText>
    </div>
  );
}

interface MaterialProps {
  material: { instruction?: string; text: string; image?: string; script?: string };
}

export function Material({ material: { text, image, script = '' } }: MaterialProps): ReactNode {
  const { t } = useWording();
  return (
    <>
      {text && (
        <Typography sx={{ fontSize: '1.0625rem' }}>
          <UnderlinedText>{text}</UnderlinedText>
        </Typography>
      )}
      <Picture link={image} height={260} />
      <Captioned caption={t('paper.script')}>{script}</Captioned>
    </>
  );
}

export function Passage({ material }: MaterialProps): ReactNode {
  return (
    <Stack spacing={1} sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default' }}>
      {material.instruction && (
        <Typography sx={{ fontWeight: 700 }}>
          <UnderlinedText>{material.instruction}</UnderlinedText>
        </Typography>
      )}
      <Material material={material} />
    </Stack>
  );
}

interface OptionsProps {
  options: { text: string; image?: string }[];
  correct: number | null;
  chosen?: number;
}

export function Options({ options, correct, chosen }: OptionsProps): ReactNode {
  const { t } = useWording();
  if (options.length === 0) return null;
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { lg: '1fr 1fr' }, gap: '6px 24px' }}>
      {options.map(({ text, image }, at) => (
        <Box key={at} sx={{ minWidth: 0, fontWeight: at === correct ? 700 : null }}>
          {optionMark(at)} <UnderlinedText>{text}</UnderlinedText>{' '}
          {at === correct && <Tag tone="success">{t('paper.key')}</Tag>}{' '}
          {at === chosen && <Tag tone={at === correct ? 'info' : 'error'}>{t('paper.chosen')}</Tag>}
          <Picture link={image} height={140} />
        </Box>
      ))}
    </Box>
  );
}
