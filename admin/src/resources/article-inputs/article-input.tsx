import { Box, FormHelperText, FormLabel } from '@mui/material';
import { RichTextInput } from 'ra-input-rich-text';
import { type ReactNode, useState } from 'react';
import { useFormState } from 'react-hook-form';
import type { InputProps } from '../../generator/definition';
import { messageOf } from '../../generator/inputs/bound';
import { EDITOR_OPTIONS, HINT_ID, LABEL_ID } from './editor-options';
import { Toolbar } from './toolbar';
import { withoutEcho } from './without-echo';

const editorStyle = {
  '& .MuiFormHelperText-root': { display: 'none' },
  '&& .RaRichTextInput-editorContent .ProseMirror': {
    minHeight: 320,
    // A long article scrolls by itself, so the toolbar stays within reach.
    maxHeight: '65vh',
    overflowY: 'auto',
    p: 2,
    borderRadius: 1,
    borderColor: 'text.secondary',
    lineHeight: 1.65,
    overflowWrap: 'anywhere',
    '&, &:hover, &:focus': { bgcolor: 'background.paper' },
    '&[aria-invalid=true]': { borderColor: 'error.main' },
    '& > :first-of-type': { marginTop: 0 },
    '& :is(h2, h3, h4)': { m: '0.8em 0 0.4em', lineHeight: 1.3 },
    '& a': { color: 'primary.main' },
    '& img[src]': { maxWidth: '100%', borderRadius: 1, verticalAlign: 'bottom' },
    '& .ProseMirror-selectednode': { outline: '3px solid', outlineColor: 'primary.main' },
    '& blockquote': { mx: 0, pl: 2, borderLeft: 4, borderColor: 'divider' },
    '& pre': { p: 1.5, borderRadius: 1, bgcolor: 'action.hover' },
  },
};

export function ArticleInput({ source, label, hint, required }: InputProps): ReactNode {
  const [conversions] = useState(withoutEcho);
  const error = messageOf(useFormState({ name: source }).errors[source]);
  return (
    <Box>
      <FormLabel id={LABEL_ID} component="div" required={required} error={Boolean(error)}>
        {label}
      </FormLabel>
      <RichTextInput
        {...conversions}
        source={source}
        label={false}
        editorOptions={EDITOR_OPTIONS}
        toolbar={<Toolbar invalid={Boolean(error)} />}
        sx={editorStyle}
      />
      <FormHelperText id={HINT_ID} error={Boolean(error)}>
        {error ?? hint}
      </FormHelperText>
    </Box>
  );
}
