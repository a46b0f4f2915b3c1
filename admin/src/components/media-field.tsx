import { MEDIA_LIMITS, type MediaKind } from '@hangil/shared/media/limits';
import { Box, Button, FormHelperText, FormLabel, LinearProgress } from '@mui/material';
import { type ReactNode, useId } from 'react';
import { useWording } from '../providers/wording';
import { FileButton } from './file-button';
import { FileDrop } from './file-drop';
import { megabytes } from './megabytes';

interface MediaFieldProps {
  kind: MediaKind;
  label: string;
  url: string | undefined;
  /** How much of a file has been sent, from 0 to 1, while one is on its way. */
  progress: number | undefined;
  error: string | undefined;
  onFile: (file: File) => void;
  onRemove: () => void;
  onCancel?: () => void;
}

export function MediaField(props: MediaFieldProps): ReactNode {
  const { kind, label, url, progress, error, onFile, onRemove, onCancel } = props;
  const { t } = useWording();
  const id = useId();
  const { maxBytes, accept } = MEDIA_LIMITS[kind];
  const wording = kind === 'image' ? 'media.image' : 'media.audio';
  const busy = progress !== undefined;
  const percent = Math.floor((progress ?? 0) * 100);
  return (
    <Box component="fieldset" aria-describedby={id} sx={{ minWidth: 0, m: 0, p: 0, border: 0 }}>
      <FormLabel component="legend" sx={{ p: 0, mb: 0.75 }}>
        {label}
      </FormLabel>
      <FileDrop onFile={(file) => busy || onFile(file)}>
        {url &&
          (kind === 'image' ? (
            <Box
              component="img"
              src={url}
              alt={t('media.preview')}
              sx={{ maxWidth: '100%', maxHeight: 180, borderRadius: 1 }}
            />
          ) : (
            <Box
              component="audio"
              controls
              preload="metadata"
              src={url}
              aria-label={label}
              sx={{ width: '100%' }}
            />
          ))}
        {busy && (
          <Box sx={{ width: '100%' }}>
            {t('media.uploading', { percent })}
            <LinearProgress variant="determinate" value={percent} aria-label={label} />
          </Box>
        )}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 1 }}>
          <FileButton variant="outlined" accept={accept} loading={busy} onFile={onFile}>
            {url ? t('media.replace') : t(`${wording}.choose`)}
          </FileButton>
          {busy && onCancel && <Button onClick={onCancel}>{t('action.cancel')}</Button>}
          {url && !busy && (
            <Button color="error" onClick={onRemove}>
              {t('media.remove')}
            </Button>
          )}
        </Box>
      </FileDrop>
      <FormHelperText id={id} error={Boolean(error)} aria-live="polite">
        {error ?? t(`${wording}.hint`, { limit: megabytes(maxBytes) })}
      </FormHelperText>
    </Box>
  );
}
