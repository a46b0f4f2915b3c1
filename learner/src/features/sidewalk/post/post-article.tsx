import type { PostInput, ShownPost } from '@hangil/shared/sidewalk/contract';
import { hasAccess } from '@hangil/shared/users/roles';
import { CONSOLE_PATH } from '@hangil/shared/users/session-storage';
import ShieldRounded from '@mui/icons-material/ShieldRounded';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { PostByline, PostTags } from '../../../components/post/post-byline';
import { api } from '../../../lib/api';
import { useAuth } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { ActionsMenu } from '../actions-menu';
import { quietButton, stack } from '../layout';
import { LikeButton } from '../like-button';
import { changePost, dropFromFeeds } from '../queries';
import { PostForm } from '../writing/post-form';
import { useOpenForm } from '../writing/use-draft-form';
import { ArticleText } from './article-text';
import { Gallery } from './gallery';
import { ShareBar } from './share-bar';

const card = { ...stack, p: { xs: 2, sm: 3.5 } };

export function PostArticle({ post }: { post: ShownPost }): ReactNode {
  const t = useNamespace('sidewalk');
  const navigate = useNavigate();
  const { user } = useAuth();
  const { id } = post;
  const place = `edit-${id}`;
  const [editing, setEditing] = useOpenForm(place);

  async function save(body: PostInput): Promise<void> {
    changePost(id, await api('PUT /posts/{id}', { params: { id }, body }));
    setEditing(false);
  }
  function leave(): void {
    dropFromFeeds(id);
    void navigate('/sidewalk', { replace: true });
  }

  if (editing) {
    return (
      <Paper sx={card}>
        <Typography variant="h2" component="h1">
          {t('post.edit')}
        </Typography>
        <PostForm place={place} post={post} send={save} onCancel={() => setEditing(false)} />
      </Paper>
    );
  }
  const gallery = <Gallery pictures={post.pictures} />;
  return (
    <Paper component="article" sx={card}>
      <Box sx={{ display: 'flex', alignItems: 'start', justifyContent: 'space-between' }}>
        <PostByline post={post} />
        <ActionsMenu
          kind="posts"
          target={post}
          onEdit={post.locked ? undefined : () => setEditing(true)}
          onDeleted={leave}
        />
      </Box>
      <Typography variant="h1" sx={{ fontSize: { xs: '1.5rem', sm: '1.875rem' } }}>
        {post.title}
      </Typography>
      <PostTags post={post} />
      {post.html === null ? (
        <>
          <Typography sx={{ whiteSpace: 'pre-wrap', fontSize: '1.0625rem' }}>
            {post.body}
          </Typography>
          {gallery}
        </>
      ) : (
        <>
          {gallery}
          <ArticleText html={post.html} />
        </>
      )}
      <Box sx={{ borderTop: 1, borderColor: 'divider', pt: 1, mb: -1 }}>
        <ShareBar post={post}>
          <LikeButton kind="posts" target={post} onSaved={changePost} />
        </ShareBar>
        {hasAccess(user?.role, 'staff') && (
          <Button
            href={`${CONSOLE_PATH}/posts/${id}`}
            startIcon={<ShieldRounded />}
            sx={quietButton}
          >
            {t('post.moderate')}
          </Button>
        )}
      </Box>
    </Paper>
  );
}
