import DataArrayRounded from '@mui/icons-material/DataArrayRounded';
import { Box, Button, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import type { Bound } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import { withBlank, withoutBlank } from './blank';

export function SentenceField({ bound }: { bound: Bound<string> }): ReactNode {
  const { t } = useWording();
  const field = useRef<HTMLTextAreaElement>(null);
  const [unselected, setUnselected] = useState(false);

  function change(text: string): void {
    setUnselected(false);
    // The field wraps a long sentence, but holds only one line.
    bound.onChange(text.replaceAll('\n', ' '));
  }

  function mark(): void {
    const { selectionStart = 0, selectionEnd = 0 } = field.current ?? {};
    const marked = withBlank(bound.value, selectionStart, selectionEnd);
    if (marked) change(marked);
    else setUnselected(true);
    field.current?.focus();
  }

  function clear(): void {
    change(withoutBlank(bound.value));
    field.current?.focus();
  }

  return (
    <div>
      <BoundText
        required
        multiline
        inputRef={field}
        bound={{ ...bound, onChange: change }}
        label={t('examples.sentence')}
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1, mt: 1 }}>
        <Button variant="outlined" startIcon={<DataArrayRounded />} onClick={mark}>
          {t('examples.mark')}
        </Button>
        {bound.value !== withoutBlank(bound.value) && (
          <Button onClick={clear}>{t('examples.unmark')}</Button>
        )}
        <Typography component="output" variant="body2" color="warning">
          {unselected && t('examples.selectFirst')}
        </Typography>
      </Box>
    </div>
  );
}
