import type { ShownComment } from '@hangil/shared/sidewalk/contract';
import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { MemberAvatar, MemberName, memberName } from '../../../components/member/member';
import { TimeAgo } from '../../../components/time-ago';
import { api } from '../../../lib/api';
import { useNamespace } from '../../../lib/i18n/use-namespace';
import { useWording } from '../../../lib/i18n/use-wording';
import { ActionsMenu } from '../actions-menu';
import { quietButton } from '../layout';
import { LikeButton } from '../like-button';
import { CommentForm } from '../writing/comment-form';
import { useOpenForm } from '../writing/use-draft-form';
import type { ThreadActions } from './use-thread';

interface Props {
  comment: ShownComment;
  open: boolean;
  actions: ThreadActions;
}

export function CommentContent({ comment, open, actions }: Props): ReactNode {
  const t = useNamespace('sidewalk');
  const { t: app } = useWording();
  const { id, author, replyTo } = comment;
  const [editing, setEditing] = useOpenForm(`edit-${id}`);
  const [replying, setReplying] = useOpenForm(`reply-${id}`);

  async function save(body: string): Promise<void> {
    actions.change(id, await api('PUT /comments/{id}', { params: { id }, body: { body } }));
    setEditing(false);
  }
  async function reply(body: string): Promise<void> {
    await actions.write(body, id);
    setReplying(false);
  }

  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mb: 0.75 }}>
        <MemberAvatar member={author} size={32} />
        <div>
          <MemberName member={author} />
          <Typography variant="body2" color="textSecondary">
            {comment.parentId &&
              `${replyTo ? t('comments.replyingTo', { name: memberName(replyTo, app) }) : t('comments.aReply')} · `}
            <TimeAgo instant={comment.createdAt} />
            {comment.editedAt && ` · ${app('post.edited')}`}
          </Typography>
        </div>
      </Box>
      {editing ? (
        <Box sx={{ pb: 1.5 }}>
          <CommentForm
            place={`edit-${id}`}
            label={t('comments.edit')}
            before={comment.body}
            commentId={id}
            send={save}
            onCancel={() => setEditing(false)}
          />
        </Box>
      ) : (
        <>
          <Typography sx={{ whiteSpace: 'pre-wrap' }}>{comment.body}</Typography>
          <Box sx={{ display: 'flex', mx: -1, '& > button:last-of-type': { ml: 'auto' } }}>
            <LikeButton kind="comments" target={comment} onSaved={actions.change} />
            {open && (
              <Button
                aria-expanded={replying}
                onClick={() => setReplying(!replying)}
                sx={quietButton}
              >
                {t('comments.reply')}
              </Button>
            )}
            <ActionsMenu
              kind="comments"
              target={comment}
              onEdit={open ? () => setEditing(true) : undefined}
              onDeleted={() => actions.change(id, { state: 'deleted' })}
            />
          </Box>
        </>
      )}
      {replying && (
        <Box sx={{ pb: 1.5 }}>
          <CommentForm
            place={`reply-${id}`}
            label={t('comments.replyTo', { name: memberName(author, app) })}
            commentId={id}
            send={reply}
            onCancel={() => setReplying(false)}
          />
        </Box>
      )}
    </>
  );
}
