import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import type { Editor } from './editor-options';
import { linkAddress } from './link-address';

export function LinkDialog(props: { editor: Editor; onClose: () => void }): ReactNode {
  const { editor, onClose } = props;
  const { t } = useWording();
  const [typed, setTyped] = useState(String(editor.getAttributes('link').href ?? ''));
  const [refused, setRefused] = useState(false);

  function apply(): void {
    const href = linkAddress(typed);
    if (typed.trim() && !href) return setRefused(true);
    const link = editor.chain().extendMarkRange('link');
    if (!href) link.unsetMark('link').setMeta('preventAutolink', true);
    else if (editor.isActive('link') || !editor.state.selection.empty)
      link.setMark('link', { href });
    else
      link.insertContent({
        type: 'text',
        text: typed.trim(),
        marks: [{ type: 'link', attrs: { href } }],
      });
    link.run();
    onClose();
  }

  return (
    <ConfirmDialog
      title={t('article.link.title')}
      text={t('article.link.text')}
      action={t('article.apply')}
      color="primary"
      busy={false}
      onConfirm={apply}
      onClose={onClose}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          // React would pass it on to the article's form.
          event.stopPropagation();
          apply();
        }}
      >
        <BoundText
          label={t('article.link.address')}
          bound={{
            value: typed,
            onChange: (text) => {
              setTyped(text);
              setRefused(false);
            },
            error: refused && { message: t('article.link.refused') },
          }}
        />
      </form>
    </ConfirmDialog>
  );
}
