import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { ConfirmDialog } from '../../components/confirm-dialog';
import { MediaField } from '../../components/media-field';
import { uploadMedia } from '../../components/upload-media';
import { BoundText } from '../../generator/inputs/bound-text';
import { useWording } from '../../providers/wording';
import type { Editor } from './editor-options';

interface PictureDialogProps {
  editor: Editor;
  /** One that was pasted or dropped. */
  file: File | undefined;
  onClose: () => void;
}

/** Puts a picture into the text, or changes the one that is selected. */
export function PictureDialog({ editor, file, onClose }: PictureDialogProps): ReactNode {
  const { t } = useWording();
  // A stretch of text that merely includes a picture is not that picture.
  const selected = editor.isActive('image') ? editor.getAttributes('image') : {};
  const [src, setSrc] = useState(String(selected.src ?? ''));
  const [alt, setAlt] = useState(String(selected.alt ?? ''));
  const [progress, setProgress] = useState(0);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (chosen: File) =>
      uploadMedia({ kind: 'image', file: chosen, onProgress: setProgress }, t),
    onMutate: () => setProgress(0),
    onSuccess: ({ url }) => setSrc(url),
  });
  useEffect(() => {
    if (file) mutate(file);
  }, [file, mutate]);

  return (
    <ConfirmDialog
      title={t('article.picture.title')}
      text={t('article.picture.text')}
      action={t('article.apply')}
      color="primary"
      busy={false}
      disabled={isPending || !(src || selected.src)}
      onConfirm={() => {
        if (src) editor.commands.insertContent({ type: 'image', attrs: { src, alt: alt.trim() } });
        else editor.commands.deleteSelection();
        onClose();
      }}
      onClose={onClose}
    >
      <MediaField
        kind="image"
        label={t('fields.imageId')}
        url={src || undefined}
        progress={isPending ? progress : undefined}
        error={error?.message}
        onFile={mutate}
        onRemove={() => setSrc('')}
      />
      <BoundText
        label={t('article.picture.alt')}
        hint={t('article.picture.altHint')}
        bound={{ value: alt, onChange: setAlt, error: undefined }}
      />
    </ConfirmDialog>
  );
}
