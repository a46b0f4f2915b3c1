import { atSize } from '@hangil/shared/media/sizes';
import type { PostSummary } from '@hangil/shared/sidewalk/contract';
import { Box, Button, ButtonBase } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Dialog } from '../../../components/dialog';
import { useNamespace } from '../../../lib/i18n/use-namespace';

export function Gallery({ pictures }: Pick<PostSummary, 'pictures'>): ReactNode {
  const t = useNamespace('sidewalk');
  const [enlarged, setEnlarged] = useState<number>();
  const total = pictures.length;
  if (total === 0) return null;
  const nameOf = (index: number): string => t('pictures.one', { number: index + 1, total });
  const shape = total > 1 ? { aspectRatio: '1' } : { maxHeight: 480 };
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: total > 1 ? '1fr 1fr' : '1fr', gap: 0.75 }}>
      {pictures.map(({ id, url }, index) => (
        <ButtonBase
          key={id}
          aria-haspopup="dialog"
          onClick={() => setEnlarged(index)}
          sx={{ minHeight: 44, borderRadius: 1.5, overflow: 'hidden', cursor: 'zoom-in' }}
        >
          <Box
            component="img"
            src={total > 1 ? atSize(url, 'card') : url}
            alt={nameOf(index)}
            sx={{ ...shape, width: 1, objectFit: 'cover' }}
          />
        </ButtonBase>
      ))}
      {enlarged !== undefined && (
        <Dialog
          title={nameOf(enlarged)}
          onClose={() => setEnlarged(undefined)}
          actions={
            <>
              <Button variant="outlined" href={pictures[enlarged]?.url ?? ''} target="_blank">
                {t('pictures.original')}
              </Button>
              {total > 1 && (
                <Button variant="contained" onClick={() => setEnlarged((enlarged + 1) % total)}>
                  {t('pictures.next')}
                </Button>
              )}
            </>
          }
        >
          <Box
            component="img"
            src={pictures[enlarged]?.url}
            alt={nameOf(enlarged)}
            sx={{ display: 'block', width: 'calc(100% + 48px)', mx: -3 }}
          />
        </Dialog>
      )}
    </Box>
  );
}
