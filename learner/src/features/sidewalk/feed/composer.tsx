import type { PostInput } from '@hangil/shared/sidewalk/contract';
import EditRounded from '@mui/icons-material/EditRounded';
import { Button, Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { postPath } from '../../../components/post/post-card';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { queryClient } from '../../../lib/query-client';
import { toast } from '../../../lib/toast';
import { postKey } from '../queries';
import { PostForm } from '../writing/post-form';
import { useOpenForm } from '../writing/use-draft-form';

const PLACE = 'post';

export function Composer({ topicId }: { topicId: string | undefined }): ReactNode {
  const t = useNamespace('sidewalk');
  const navigate = useNavigate();
  const [open, setOpen] = useOpenForm(PLACE);

  async function publish(body: PostInput): Promise<void> {
    const post = await api('POST /posts', { body });
    queryClient.setQueryData(postKey(post.id), post);
    toast.success(t('write.published'));
    // The feed in view may be sorted or filtered so that the new post is not in it.
    void navigate(postPath(post.id));
  }

  return open ? (
    <Paper component="section" aria-label={t('write.open')} sx={{ p: { xs: 2, sm: 2.5 } }}>
      <PostForm
        place={PLACE}
        startTopicId={topicId}
        send={publish}
        onCancel={() => setOpen(false)}
      />
    </Paper>
  ) : (
    <Button
      variant="contained"
      size="large"
      startIcon={<EditRounded />}
      onClick={() => setOpen(true)}
    >
      {t('write.open')}
    </Button>
  );
}
