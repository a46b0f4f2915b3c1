import AssignmentRounded from '@mui/icons-material/AssignmentRounded';
import GradingRounded from '@mui/icons-material/GradingRounded';
import GroupsRounded from '@mui/icons-material/GroupsRounded';
import NotificationsNoneRounded from '@mui/icons-material/NotificationsNoneRounded';
import { Box, Button, ButtonBase, Typography } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { IconTile } from '../../components/icon-tile';
import { MemberAvatar, memberName } from '../../components/member/member';
import { MoreButton } from '../../components/more-button';
import { Page } from '../../components/page';
import { RowList } from '../../components/row-list';
import { Notice, Pending } from '../../components/states';
import { Tag } from '../../components/tag';
import { TimeAgo } from '../../components/time-ago';
import { api } from '../../lib/api';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { queryClient } from '../../lib/query-client';
import { unreadQuery } from '../../lib/unread';
import { usePages } from '../../lib/use-pages';
import { COLUMN_WIDTH } from './layout';

const KEY = ['notifications'];

const CLASS_ICONS = {
  enrolled: <GroupsRounded />,
  assigned: <AssignmentRounded />,
  marked: <GradingRounded />,
};

const row = {
  display: 'flex',
  alignItems: 'start',
  gap: 1.5,
  p: 2,
  '&.Mui-focusVisible': { outlineOffset: -3 },
  '@media (hover: hover)': { '&:hover': { bgcolor: 'action.hover' } },
};

export function NotificationsPage(): ReactNode {
  const t = useNamespace('sidewalk');
  const { t: app, language } = useWording();
  const { items, list } = usePages(KEY, async (page) => {
    const news = await api('GET /notifications', { query: { page } });
    queryClient.setQueryData(unreadQuery.queryKey, news.unread);
    return news;
  });
  const reading = useMutation({
    mutationFn: (body: { ids?: string[] }) => api('POST /notifications/read', { body }),
    onSuccess({ unread }) {
      queryClient.setQueryData(unreadQuery.queryKey, unread);
      return queryClient.invalidateQueries({ queryKey: KEY });
    },
  });

  return (
    <Page title={app('shell.notifications')} width={COLUMN_WIDTH}>
      {!items && <Pending title={t('news.failed')} error={list.error} retry={list.refetch} />}
      {items?.length === 0 && (
        <Notice
          icon={<NotificationsNoneRounded />}
          title={t('news.none')}
          text={t('news.noneText')}
        >
          <Button variant="contained" component={Link} to="/sidewalk">
            {t('post.toFeed')}
          </Button>
        </Notice>
      )}
      {items?.some(({ read }) => !read) && (
        <Button
          variant="outlined"
          loading={reading.isPending}
          onClick={() => reading.mutate({})}
          sx={{ mb: 2 }}
        >
          {t('news.readAll')}
        </Button>
      )}
      {items && items.length > 0 && (
        <RowList>
          {items.map(({ id, kind, actor, subject, translations, path, at, read }) => (
            <li key={id}>
              <ButtonBase
                component={Link}
                to={path}
                onClick={() => read || reading.mutate({ ids: [id] })}
                sx={row}
              >
                {kind === 'comment' || kind === 'reply' ? (
                  <MemberAvatar member={actor} />
                ) : (
                  <IconTile size={40} tone="secondary">
                    {CLASS_ICONS[kind]}
                  </IconTile>
                )}
                <Box sx={{ flex: 1 }}>
                  <Typography sx={{ fontWeight: read ? undefined : 700 }}>
                    {t(`news.kinds.${kind}`, { name: memberName(actor, app) })}
                  </Typography>
                  <Typography>{translations.subject[language] ?? subject}</Typography>
                  <Typography variant="body2" color="textSecondary">
                    <TimeAgo instant={at} /> {!read && <Tag tone="primary">{t('news.new')}</Tag>}
                  </Typography>
                </Box>
              </ButtonBase>
            </li>
          ))}
        </RowList>
      )}
      <MoreButton list={list} />
    </Page>
  );
}
