import { Box } from '@mui/material';
import { convertHangulToQwerty } from 'es-hangul';
import { type ReactNode, useEffect, useRef } from 'react';
import { useNamespace } from '../../../lib/i18n/use-namespace';

/** The key of a Latin keyboard that types this letter in the two-set layout. */
function latinKey(letter: string): string {
  const key = convertHangulToQwerty(letter);
  return /[A-Z]/.test(key) ? `⇧${key}` : key.toUpperCase();
}

/** The keys that type a text, of which the first `pressed` are done. One row, which follows the next key. */
export function KeyStrip({ keys, pressed }: { keys: string[]; pressed: number }): ReactNode {
  const t = useNamespace('courses');
  const row = useRef<HTMLOListElement>(null);
  useEffect(() => {
    if (!row.current) return;
    const { scrollWidth, clientWidth } = row.current;
    row.current.scrollLeft = (scrollWidth * (pressed + 0.5)) / keys.length - clientWidth / 2;
  }, [pressed, keys.length]);
  return (
    <Box
      ref={row}
      component="ol"
      aria-label={t('typing.keys')}
      sx={{
        display: 'flex',
        gap: 0.5,
        width: 'fit-content',
        maxWidth: '100%',
        mx: 'auto',
        my: 0,
        p: 0,
        overflow: 'hidden',
      }}
    >
      {keys.map((key, at) => (
        <Box
          key={at}
          component="li"
          aria-current={at === pressed ? 'step' : undefined}
          sx={{
            display: 'grid',
            justifyItems: 'center',
            flex: 'none',
            width: 32,
            py: 0.25,
            border: '1.5px solid',
            borderColor: at === pressed ? 'primary.ink' : 'divider',
            borderRadius: 0.75,
            fontWeight: 700,
            lineHeight: 1.3,
            ...(at === pressed && { color: 'primary.ink', bgcolor: 'primary.soft' }),
            ...(at < pressed && { color: 'success.ink', bgcolor: 'success.soft' }),
          }}
        >
          <span lang="ko">{key === ' ' ? '␣' : key}</span>
          <Box component="kbd" sx={{ font: 'inherit', fontSize: '0.75rem' }}>
            {latinKey(key)}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
