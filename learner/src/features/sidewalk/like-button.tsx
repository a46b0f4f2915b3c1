import type { PostSummary } from '@hangil/shared/sidewalk/contract';
import FavoriteBorderRounded from '@mui/icons-material/FavoriteBorderRounded';
import FavoriteRounded from '@mui/icons-material/FavoriteRounded';
import { Button } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { quietButton } from './layout';
import { useLogin } from './use-login';

type Likes = Pick<PostSummary, 'liked' | 'likeCount'>;

interface Props {
  kind: 'posts' | 'comments';
  target: Likes & { id: string };
  onSaved: (id: string, likes: Likes) => void;
}

/** Shows what was asked for while it is on its way, and so falls back by itself if that fails. */
export function LikeButton({ kind, target, onSaved }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const { id } = target;
  const asMember = useLogin(kind === 'comments' ? id : undefined);
  const like = useMutation({
    // Quick taps reach the server in order.
    scope: { id },
    mutationFn: (liked: boolean) =>
      api(`PUT /${kind}/{id}/like`, { params: { id }, body: { liked } }),
    onSuccess: (likes) => onSaved(id, likes),
  });
  const liked = like.isPending ? like.variables : target.liked;
  const count = target.likeCount + Number(liked) - Number(target.liked);
  return (
    <Button
      aria-label={t('like', { total: count })}
      aria-pressed={liked}
      onClick={() => asMember(() => like.mutate(!liked))}
      sx={{ ...quietButton, gap: 0.75, ...(liked && { color: 'error.ink' }) }}
    >
      {liked ? <FavoriteRounded fontSize="small" /> : <FavoriteBorderRounded fontSize="small" />}
      {count}
    </Button>
  );
}
