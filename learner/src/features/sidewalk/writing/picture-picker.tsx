import { MEDIA_LIMITS } from '@hangil/shared/media/limits';
import { MAX_PICTURES } from '@hangil/shared/sidewalk/constants';
import type { PostSummary } from '@hangil/shared/sidewalk/contract';
import AddPhotoAlternateRounded from '@mui/icons-material/AddPhotoAlternateRounded';
import CloseRounded from '@mui/icons-material/CloseRounded';
import ImageRounded from '@mui/icons-material/ImageRounded';
import { Avatar, Box, Button, IconButton, Typography } from '@mui/material';
import { type ReactNode, useRef, useState } from 'react';
import { Callout } from '../../../components/callout';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { stack } from '../layout';
import { useLogin } from '../use-login';

const { accept, maxBytes } = MEDIA_LIMITS.image;
const LIMITS = { most: MAX_PICTURES, megabytes: maxBytes / 2 ** 20 };

type Pictures = PostSummary['pictures'];

interface Props {
  pictures: Pictures;
  onChange: (change: (pictures: Pictures) => Pictures) => void;
  uploading: boolean;
  onUploading: (uploading: boolean) => void;
}

export function PicturePicker({ pictures, onChange, uploading, onUploading }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const asMember = useLogin();
  const input = useRef<HTMLInputElement>(null);
  const [problems, setProblems] = useState<string[]>([]);

  function faultOf(file: File, room: number): string | undefined {
    if (!accept.split(',').includes(file.type)) return t('pictures.wrongType');
    if (file.size > maxBytes) return t('pictures.tooLarge', LIMITS);
    return room > 0 ? undefined : t('pictures.tooMany', LIMITS);
  }
  /** Resolves to why it failed, if it did. */
  const upload = (file: File): Promise<string | void> =>
    api('POST /pictures', { file }).then(
      (picture) => onChange((before) => [...before, picture]),
      (error: Error) => error.message,
    );
  async function add(files: File[]): Promise<void> {
    setProblems([]);
    onUploading(true);
    let room = MAX_PICTURES - pictures.length;
    for (const file of files) {
      const fault = faultOf(file, room) ?? (await upload(file));
      if (fault) setProblems((before) => [...before, `${file.name}: ${fault}`]);
      else room -= 1;
    }
    onUploading(false);
  }

  return (
    <Box sx={stack}>
      {pictures.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {pictures.map(({ id, url }, index) => (
            <Box
              key={id}
              sx={{
                display: 'flex',
                alignItems: 'center',
                borderRadius: 1.5,
                bgcolor: 'action.hover',
              }}
            >
              {/* In an old draft the link has run out, though the picture is still there. */}
              <Avatar src={url} alt="" sx={{ width: 72, height: 72, borderRadius: 1.5 }}>
                <ImageRounded />
              </Avatar>
              <IconButton
                aria-label={t('pictures.remove', { number: index + 1 })}
                onClick={() => onChange((before) => before.filter((one) => one.id !== id))}
              >
                <CloseRounded />
              </IconButton>
            </Box>
          ))}
        </Box>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Button
          variant="outlined"
          startIcon={<AddPhotoAlternateRounded />}
          loading={uploading}
          loadingPosition="start"
          disabled={pictures.length >= MAX_PICTURES}
          onClick={() => asMember(() => input.current?.click())}
        >
          {t('pictures.add')}
        </Button>
        <Typography variant="body2" color="textSecondary">
          {t('pictures.limits', LIMITS)}
        </Typography>
      </Box>
      <input
        ref={input}
        hidden
        multiple
        type="file"
        accept={accept}
        onChange={({ target }) => {
          void add([...(target.files ?? [])]);
          // Or the same file could not be chosen again.
          target.value = '';
        }}
      />
      {problems.length > 0 && (
        <Callout tone="error">
          <Box sx={{ whiteSpace: 'pre-line' }}>{problems.join('\n')}</Box>
        </Callout>
      )}
    </Box>
  );
}
