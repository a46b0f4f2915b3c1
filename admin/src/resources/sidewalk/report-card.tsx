import type { RecordOf } from '@hangil/shared/resources';
import { Box, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Facts } from '../../components/facts';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { editPath } from '../../generator/places';
import { useWording } from '../../providers/wording';
import { ChangeButton } from './change-button';
import { HideButton } from './hide-button';
import { Byline, StateTag } from './labels';
import { ButtonRow, SidewalkLink, Writing } from './parts';
import { SuspendButton } from './suspend-button';

type Report = RecordOf<'abuse-reports'>;

function Complaints({ complaints }: Pick<Report, 'complaints'>): ReactNode {
  const { t, formatDateTime } = useWording();
  return (
    <Box sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default', overflowWrap: 'anywhere' }}>
      <Typography variant="body2" sx={{ fontWeight: 700 }}>
        {t('moderation.reportedBy', { count: complaints.length })}
      </Typography>
      {complaints.map(({ reason, note, at }, index) => (
        <Typography key={index} variant="body2" sx={{ mt: 0.5 }}>
          {t(`moderation.reasons.${reason}`)}
          {note && <UserText>{`: ${note}`}</UserText>}
          <Box component="span" sx={{ color: 'text.secondary' }}>{` · ${formatDateTime(at)}`}</Box>
        </Typography>
      ))}
    </Box>
  );
}

export function ReportCard({ record }: { record: Report }): ReactNode {
  const { id, postId, commentId, state, resolved, author } = record;
  const { t } = useWording();
  const title = (
    <UserText>
      {commentId ? t('moderation.commentOn', { title: record.title }) : record.title}
    </UserText>
  );
  return (
    <>
      <Typography variant="h2" sx={{ overflowWrap: 'anywhere' }}>
        {state === 'deleted' ? (
          title
        ) : (
          <Link component={RouterLink} to={editPath('posts', postId)} color="textPrimary">
            {title}
          </Link>
        )}
      </Typography>
      <Facts>
        <StateTag state={state} />
        {resolved && <Tag tone="neutral">{t('moderation.resolved')}</Tag>}
        <Byline author={author} at={record.createdAt} />
      </Facts>
      <Writing {...record} />
      <Complaints complaints={record.complaints} />
      <ButtonRow>
        {state !== 'deleted' && (
          <HideButton
            resource={commentId ? 'comments' : 'posts'}
            id={commentId ?? postId}
            hidden={state === 'hidden'}
            variant={resolved ? 'outlined' : 'contained'}
          />
        )}
        <ChangeButton
          name={resolved ? 'reopen' : 'dismiss'}
          resource="abuse-reports"
          id={id}
          data={{ resolved: !resolved }}
        />
        <SuspendButton author={author} />
        {state === 'shown' && <SidewalkLink postId={postId} />}
      </ButtonRow>
    </>
  );
}
