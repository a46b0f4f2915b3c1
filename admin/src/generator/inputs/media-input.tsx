import { MEDIA_LIMITS, type MediaKind } from '@hangil/shared/media/limits';
import { Box, Button, FormHelperText, FormLabel } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useInput, useRecordContext } from 'react-admin';
import { FileButton } from '../../components/file-button';
import { FileDrop } from '../../components/file-drop';
import { megabytes } from '../../components/megabytes';
import { api } from '../../providers/connection';
import { useWording } from '../../providers/wording';
import type { InputProps, StoredRow } from '../definition';

/** Holds the id of an upload. The record has its link beside it: `imageId` and `imageUrl`. */
function MediaInput({ source, label, kind }: InputProps & { kind: MediaKind }): ReactNode {
  const { t } = useWording();
  const { id, field, fieldState } = useInput({ source });
  const storedUrl = useRecordContext<StoredRow>()?.[source.replace(/Id$/, 'Url')];
  const { maxBytes, accept } = MEDIA_LIMITS[kind];
  const limit = megabytes(maxBytes);
  const [uploadedUrl, setUploadedUrl] = useState<string>();
  const upload = useMutation({
    mutationFn: async (file: File) => {
      if (file.size > maxBytes) throw new Error(t('media.tooLarge', { limit }));
      return api('POST /admin/media', { file, body: { kind } });
    },
    onSuccess: (media) => {
      setUploadedUrl(media.url);
      field.onChange(media.id);
    },
  });
  const url = field.value && (uploadedUrl ?? storedUrl);
  const error = upload.error?.message ?? fieldState.error?.message;

  function remove(): void {
    upload.reset();
    field.onChange(null);
  }

  return (
    <Box component="fieldset" aria-describedby={id} sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}>
      <FormLabel component="legend" sx={{ p: 0, mb: 0.75 }}>
        {label}
      </FormLabel>
      <FileDrop onFile={upload.mutate}>
        {typeof url === 'string' &&
          url !== '' &&
          (kind === 'image' ? (
            <Box
              component="img"
              src={url}
              alt={t('media.preview')}
              sx={{ maxWidth: '100%', maxHeight: 180, borderRadius: 1 }}
            />
          ) : (
            <Box component="audio" controls src={url} aria-label={label} sx={{ width: '100%' }} />
          ))}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
          <FileButton
            variant="outlined"
            accept={accept}
            loading={upload.isPending}
            onFile={upload.mutate}
          >
            {field.value ? t('media.replace') : t(`media.${kind}.choose`)}
          </FileButton>
          {field.value && (
            <Button color="error" disabled={upload.isPending} onClick={remove}>
              {t('media.remove')}
            </Button>
          )}
        </Box>
      </FileDrop>
      <FormHelperText id={id} error={Boolean(error)} aria-live="polite">
        {error ?? t(`media.${kind}.hint`, { limit })}
      </FormHelperText>
    </Box>
  );
}

export function ImageInput(props: InputProps): ReactNode {
  return <MediaInput {...props} kind="image" />;
}

export function AudioInput(props: InputProps): ReactNode {
  return <MediaInput {...props} kind="audio" />;
}
