import { piecesOf } from '@hangil/shared/exams/underline';
import FormatUnderlinedRounded from '@mui/icons-material/FormatUnderlinedRounded';
import { Box, IconButton, Typography } from '@mui/material';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { UnderlinedText } from '../../components/underlined-text';
import type { Bound } from '../../generator/inputs/bound';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import { withUnderline } from './underlining';
import { useSettled } from './use-settled';

interface PaperTextProps {
  bound: Bound<string>;
  label: string;
  /** Only screen readers get the label. */
  bare?: boolean;
  minRows?: number;
}

/** A text of the paper, whose words can be underlined. */
export function PaperText({ label, bare, minRows, ...props }: PaperTextProps): ReactNode {
  const [bound, settle] = useSettled(props.bound);
  const { t } = useWording();
  const field = useRef<HTMLTextAreaElement>(null);
  const [unselected, setUnselected] = useState(false);

  function onChange(text: string): void {
    setUnselected(false);
    bound.onChange(text);
  }

  function underline(): void {
    const { selectionStart = 0, selectionEnd = 0 } = field.current ?? {};
    const marked = withUnderline(bound.value, selectionStart, selectionEnd);
    field.current?.focus();
    if (marked === undefined) return setUnselected(true);
    onChange(marked);
    const caret = selectionEnd + marked.length - bound.value.length;
    requestAnimationFrame(() => field.current?.setSelectionRange(caret, caret));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'KeyU' || event.altKey || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    underline();
  }

  return (
    <Box
      onKeyDown={onKeyDown}
      onBlur={settle}
      sx={{ flex: bare ? '1 1 160px' : null, minWidth: 0 }}
    >
      <BoundText
        multiline
        minRows={minRows}
        inputRef={field}
        bound={{ ...bound, onChange }}
        {...(bare ? { name: label } : { label })}
        hint={unselected ? t('paper.selectFirst') : undefined}
        button={
          <IconButton
            aria-label={t('paper.underline', { name: label })}
            title={t('paper.underline', { name: label })}
            onClick={underline}
            sx={{ alignSelf: 'flex-start' }}
          >
            <FormatUnderlinedRounded fontSize="small" />
          </IconButton>
        }
      />
      {piecesOf(bound.value).some(({ underlined }) => underlined) && (
        <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
          <UnderlinedText>{bound.value}</UnderlinedText>
        </Typography>
      )}
    </Box>
  );
}
