import type { ShownComment, ShownPost } from '@hangil/shared/sidewalk/contract';
import { hasAccess } from '@hangil/shared/users/roles';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Callout } from '../../../components/callout';
import { MoreButton } from '../../../components/more-button';
import { Pending } from '../../../components/states';
import { useAuth } from '../../../lib/auth';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { useFilters } from '../../../lib/use-filters';
import { bareList, stack } from '../layout';
import { idIn } from '../queries';
import { CommentForm } from '../writing/comment-form';
import { CommentItem } from './comment-item';
import { useThread } from './use-thread';

export function Comments({ post }: { post: ShownPost }): ReactNode {
  const t = useNamespace('sidewalk');
  const { t: app } = useWording();
  const { user } = useAuth();
  const { address, setFilter } = useFilters();
  const { list, parts, startsLate, targetGone, markedId, actions } = useThread(
    post.id,
    idIn(address.get('comment')),
  );
  const [early, late] = parts;
  const open = !post.locked || hasAccess(user?.role, 'staff');
  const item = (comment: ShownComment): ReactNode => (
    <CommentItem
      key={comment.id}
      comment={comment}
      marked={comment.id === markedId}
      open={open}
      actions={actions}
    />
  );

  return (
    <Box component="section" sx={stack}>
      <Typography variant="h2">{app('post.comments', { count: post.commentCount })}</Typography>
      {post.locked && <Callout tone="info">{t('comments.locked')}</Callout>}
      {open && (
        <CommentForm place={`reply-${post.id}`} label={t('comments.add')} send={actions.write} />
      )}
      {targetGone && <Callout tone="warning">{t('comments.targetGone')}</Callout>}
      {startsLate && (
        <Button variant="outlined" onClick={() => setFilter('comment', '')}>
          {t('comments.earlier')}
        </Button>
      )}
      {!list.data && (
        <Pending title={t('comments.failed')} error={list.error} retry={list.refetch} />
      )}
      {list.isSuccess && early.length === 0 && open && (
        <Typography color="textSecondary">{t('comments.none')}</Typography>
      )}
      {/* One list, so that a comment keeps its place in React as the gap before it closes. */}
      <Box component="ul" sx={bareList}>
        {[
          ...early.map(item),
          list.hasNextPage && (
            <Box component="li" key="gap" sx={{ mb: 2 }}>
              <MoreButton list={list} />
            </Box>
          ),
          ...late.map(item),
        ]}
      </Box>
    </Box>
  );
}
