import { DefaultEditorOptions, type useTiptapEditor } from 'ra-input-rich-text';

export type Editor = NonNullable<ReturnType<typeof useTiptapEditor>>;
type Extensions = NonNullable<typeof DefaultEditorOptions.extensions>;

export const LABEL_ID = 'article-label';
export const HINT_ID = 'article-hint';
export const HEADING_LEVELS = [2, 3, 4] as const;

/** Only what the server keeps, so that even pasted text looks as it will on the sidewalk. */
function kept(extension: Extensions[number]): Extensions {
  if (extension.name === 'starterKit') {
    return [
      extension.configure({
        heading: { levels: HEADING_LEVELS },
        link: { openOnClick: false, defaultProtocol: 'https' },
        // It would add a paragraph to an article that is merely opened.
        trailingNode: false,
      }),
    ];
  }
  if (extension.name === 'highlight') return [extension.configure({ multicolor: false })];
  if (extension.name !== 'image') return [];
  return [
    extension
      .extend({ parseHTML: () => [{ tag: 'img[src*="/api/media/"]' }], addInputRules: () => [] })
      .configure({ resize: false }),
  ];
}

/** A constant, because new options make a new editor. */
export const EDITOR_OPTIONS: typeof DefaultEditorOptions = {
  extensions: DefaultEditorOptions.extensions?.flatMap(kept),
  editorProps: {
    attributes: {
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-required': 'true',
      'aria-labelledby': LABEL_ID,
      'aria-describedby': HINT_ID,
    },
    // The caret stays clear of the Save bar.
    scrollThreshold: 90,
    scrollMargin: 90,
    transformPastedHTML: (html) => html.replace(/<(\/?)h1\b/gi, '<$1h2'),
  },
};
