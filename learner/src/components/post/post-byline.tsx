import type { PostSummary } from '@hangil/shared/sidewalk/contract';
import LockRounded from '@mui/icons-material/LockRounded';
import PushPinRounded from '@mui/icons-material/PushPinRounded';
import { Avatar, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { groupText } from '../../lib/group-text';
import { useWording } from '../../lib/i18n/use-wording';
import { useBrand } from '../../lib/site';
import { MemberAvatar, MemberName } from '../member/member';
import { Tag } from '../tag';
import { TimeAgo } from '../time-ago';

/** Who wrote it and when. An article is the school's, whichever teacher typed it. */
export function PostByline({ post }: { post: PostSummary }): ReactNode {
  const { t } = useWording();
  const school = useBrand();
  const article = post.kind === 'article';
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25 }}>
      {article ? (
        <Avatar variant="rounded" src={school.icon} alt="" />
      ) : (
        <MemberAvatar member={post.author} />
      )}
      <div>
        {article ? <b>{school.name}</b> : <MemberName member={post.author} />}
        <Typography variant="body2" color="textSecondary">
          <TimeAgo instant={post.createdAt} />
          {post.editedAt && ` · ${t('post.edited')}`}
        </Typography>
      </div>
    </Box>
  );
}

export function PostTags({ post }: { post: PostSummary }): ReactNode {
  const { t, language } = useWording();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, '&:empty': { display: 'none' } }}>
      {post.pinned && (
        <Tag tone="secondary">
          <PushPinRounded />
          {t('post.pinned')}
        </Tag>
      )}
      {post.kind === 'article' && <Tag tone="primary">{t('post.article')}</Tag>}
      {post.topic && <Tag>{groupText(post.topic, language).name}</Tag>}
      {post.locked && (
        <Tag>
          <LockRounded />
          {t('post.locked')}
        </Tag>
      )}
    </Box>
  );
}
