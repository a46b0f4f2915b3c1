import SpeakerNotesOffRounded from '@mui/icons-material/SpeakerNotesOffRounded';
import { Box, Button } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Link, useParams } from 'react-router';
import { BackLink } from '../../../components/back-link';
import { Page } from '../../../components/page';
import { Notice, Pending } from '../../../components/states';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { isMissing } from '../../../lib/query-client';
import { useBrand } from '../../../lib/site';
import { Comments } from '../comments/comments';
import { COLUMN_WIDTH, stack } from '../layout';
import { postKey } from '../queries';
import { PostArticle } from './post-article';

function useDocumentTitle(title: string | undefined): void {
  const { name } = useBrand();
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
    return () => void (document.title = name);
  }, [title, name]);
}

export function PostPage(): ReactNode {
  const t = useNamespace('sidewalk');
  const { t: app } = useWording();
  const { postId: id = '' } = useParams();
  const {
    data: post,
    error,
    refetch,
  } = useQuery({
    queryKey: postKey(id),
    queryFn: () => api('GET /posts/{id}', { params: { id } }),
    meta: { quiet: true },
  });
  // Whatever was fetched before it went.
  const gone = isMissing(error);
  useDocumentTitle(gone ? undefined : post?.title);

  if (gone) {
    return (
      <Notice
        heading="h1"
        icon={<SpeakerNotesOffRounded />}
        title={t('post.gone')}
        text={t('post.goneText')}
      >
        <Button variant="contained" component={Link} to="/sidewalk">
          {t('post.toFeed')}
        </Button>
      </Notice>
    );
  }
  if (!post) return <Pending heading="h1" title={t('post.failed')} error={error} retry={refetch} />;
  return (
    <Page width={COLUMN_WIDTH}>
      <BackLink to="/sidewalk">{app('nav.sidewalk')}</BackLink>
      <Box key={post.id} sx={{ ...stack, gap: 3, mt: 0.5 }}>
        <PostArticle post={post} />
        <Comments post={post} />
      </Box>
    </Page>
  );
}
