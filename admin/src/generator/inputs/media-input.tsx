import type { MediaKind } from '@hangil/shared/media/limits';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useInput, useRecordContext } from 'react-admin';
import { MediaField } from '../../components/media-field';
import { uploadMedia } from '../../components/upload-media';
import { useWording } from '../../providers/wording';
import type { InputProps, StoredRow } from '../definition';

/** Holds the id of an upload. The record has its link beside it: `imageId` and `imageUrl`. */
function MediaInput({ source, label, kind }: InputProps & { kind: MediaKind }): ReactNode {
  const { t } = useWording();
  const { field, fieldState } = useInput({ source });
  const storedUrl = useRecordContext<StoredRow>()?.[source.replace(/Id$/, 'Url')];
  const [uploadedUrl, setUploadedUrl] = useState<string>();
  const [progress, setProgress] = useState(0);
  const upload = useMutation({
    mutationFn: (file: File) => uploadMedia({ kind, file, onProgress: setProgress }, t),
    onMutate: () => setProgress(0),
    onSuccess: (media) => {
      setUploadedUrl(media.url);
      field.onChange(media.id);
    },
  });
  const url = uploadedUrl ?? storedUrl;
  return (
    <MediaField
      kind={kind}
      label={label}
      url={field.value && typeof url === 'string' ? url : undefined}
      progress={upload.isPending ? progress : undefined}
      error={upload.error?.message ?? fieldState.error?.message}
      onFile={upload.mutate}
      onRemove={() => {
        upload.reset();
        field.onChange(null);
      }}
    />
  );
}

export function ImageInput(props: InputProps): ReactNode {
  return <MediaInput {...props} kind="image" />;
}

export function AudioInput(props: InputProps): ReactNode {
  return <MediaInput {...props} kind="audio" />;
}
