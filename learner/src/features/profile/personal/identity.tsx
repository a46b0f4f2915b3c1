import { MEDIA_LIMITS } from '@hangil/shared/media/limits';
import type { Profile } from '@hangil/shared/users/profile';
import { Box, Button, Paper, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { Callout } from '../../../components/callout';
import { OwnAvatar } from '../../../components/member/own-avatar';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { column } from '../section';
import { saveProfile, useInstantSave } from './queries';

const { accept, maxBytes } = MEDIA_LIMITS.image;

function AvatarControls({ hasOne }: { hasOne: boolean }): ReactNode {
  const t = useNamespace('profile');
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const remove = useInstantSave(t('avatar.removed'));
  const upload = useMutation({
    async mutationFn(file: File) {
      const { id } = await api('POST /pictures', { file });
      await saveProfile({ avatarId: id }, t('avatar.saved'));
    },
    onError: ({ message }) => setProblem(message),
  });

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // So that the same file can be chosen again.
    target.value = '';
    if (!file) return;
    if (!accept.split(',').includes(file.type)) return setProblem(t('avatar.wrongType'));
    if (file.size > maxBytes) return setProblem(t('avatar.tooBig'));
    setProblem(undefined);
    upload.mutate(file);
  }

  return (
    <>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <input ref={picker} hidden type="file" accept={accept} onChange={choose} />
        <Button
          variant="outlined"
          loading={upload.isPending}
          loadingPosition="start"
          onClick={() => picker.current?.click()}
        >
          {t(hasOne ? 'avatar.replace' : 'avatar.add')}
        </Button>
        {hasOne && (
          <Button
            disabled={upload.isPending}
            loading={remove.isPending}
            onClick={() => remove.mutate({ avatarId: null })}
          >
            {t('avatar.remove')}
          </Button>
        )}
        <Typography variant="body2" color="textSecondary">
          {t('avatar.hint')}
        </Typography>
      </Box>
      {problem && <Callout tone="error">{problem}</Callout>}
    </>
  );
}

export function Identity({ profile }: { profile: Profile }): ReactNode {
  const t = useNamespace('profile');
  const { common, formatDate } = useWording();
  return (
    <Paper sx={{ ...column, p: { xs: 2, sm: 3 } }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
        <OwnAvatar user={profile} size={72} />
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h3" component="h2">
            {profile.name}
          </Typography>
          <Typography variant="body2">{profile.email}</Typography>
          <Typography variant="body2" color="textSecondary">
            {profile.role !== 'student' && `${common.roles[profile.role]} · `}
            {t('memberSince', { date: formatDate(profile.createdAt) })}
          </Typography>
        </Box>
      </Box>
      <AvatarControls hasOne={profile.avatarUrl !== null} />
    </Paper>
  );
}
