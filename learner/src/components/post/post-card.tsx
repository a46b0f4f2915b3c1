import { atSize } from '@hangil/shared/media/sizes';
import type { PostSummary } from '@hangil/shared/sidewalk/contract';
import ChatBubbleOutlineRounded from '@mui/icons-material/ChatBubbleOutlineRounded';
import FavoriteBorderRounded from '@mui/icons-material/FavoriteBorderRounded';
import { Box, Link, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { useWording } from '../../lib/i18n/use-wording';
import { linkCard, stretchedLink } from '../link-card';
import { PostByline, PostTags } from './post-byline';

export const postPath = (id: string): string => `/sidewalk/detail/${id}`;

const count = { display: 'flex', alignItems: 'center', gap: 0.75, '& svg': { fontSize: 20 } };

interface Props {
  post: PostSummary;
  heading: 'h2' | 'h3';
  /** A button in place of the bare number of likes. */
  like?: ReactNode;
}

/** An `li`. */
export function PostCard({ post, heading, like }: Props): ReactNode {
  const { t } = useWording();
  const { pictures } = post;
  return (
    <Paper
      component="li"
      sx={{
        ...linkCard,
        display: 'flex',
        flexDirection: 'column',
        gap: 1.25,
        p: { xs: 2, sm: 2.5 },
      }}
    >
      <PostByline post={post} />
      <div>
        <Typography variant="h3" component={heading}>
          <Link component={RouterLink} to={postPath(post.id)} sx={stretchedLink}>
            {post.title}
          </Link>
        </Typography>
        <Typography
          color="textSecondary"
          sx={{
            mt: 0.5,
            display: '-webkit-box',
            WebkitBoxOrient: 'vertical',
            WebkitLineClamp: 3,
            overflow: 'hidden',
          }}
        >
          {post.excerpt}
        </Typography>
      </div>
      {pictures.length > 0 && (
        <Box sx={{ display: 'flex', gap: 0.5, borderRadius: 1.5, overflow: 'hidden' }}>
          {pictures.map(({ id, url }) => (
            <Box
              component="img"
              key={id}
              src={atSize(url, 'card')}
              alt=""
              loading="lazy"
              sx={{
                flex: 1,
                width: 0,
                aspectRatio: pictures.length > 1 ? '1' : '2',
                objectFit: 'cover',
                bgcolor: 'action.hover',
              }}
            />
          ))}
        </Box>
      )}
      <PostTags post={post} />
      <Box
        sx={{ display: 'flex', gap: 2, mt: 'auto', typography: 'body2', color: 'text.secondary' }}
      >
        {like ? (
          <Box sx={{ position: 'relative', my: -1.25, mx: -1 }}>{like}</Box>
        ) : (
          <Box sx={count}>
            <FavoriteBorderRounded />
            {t('post.likes', { count: post.likeCount })}
          </Box>
        )}
        <Box sx={count}>
          <ChatBubbleOutlineRounded />
          {t('post.comments', { count: post.commentCount })}
        </Box>
      </Box>
    </Paper>
  );
}
