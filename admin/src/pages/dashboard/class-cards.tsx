import type { RecordOf } from '@hangil/shared/resources';
import AddRounded from '@mui/icons-material/AddRounded';
import GroupsRounded from '@mui/icons-material/GroupsRounded';
import { Box, Button, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router';
import { Facts } from '../../components/facts';
import { Failed, Loading, Notice } from '../../components/states';
import { Tag } from '../../components/tag';
import { UserText } from '../../components/user-text';
import { pagePath, resourcePath } from '../../generator/places';
import { useWording } from '../../providers/wording';

const SHOWN = 12;

type SchoolClass = RecordOf<'classes'>;

function ClassCard({ id, name, members, withoutPlan, nextDueAt, toMark }: SchoolClass): ReactNode {
  const { t, formatDateTime } = useWording();
  return (
    <Card component="li">
      <CardActionArea
        component={Link}
        to={pagePath('classes', id)}
        sx={{
          display: 'grid',
          alignContent: 'start',
          justifyContent: 'stretch',
          gap: 1,
          height: '100%',
          p: 2.5,
          '&&': { outlineOffset: -2 },
        }}
      >
        <Typography variant="h3" sx={{ overflowWrap: 'anywhere' }}>
          <UserText>{name}</UserText>
        </Typography>
        <Facts>
          <span>{t('dashboard.classes.members', { count: members })}</span>
          <span>
            {nextDueAt
              ? t('dashboard.classes.due', { time: formatDateTime(nextDueAt) })
              : t('dashboard.classes.nothingDue')}
          </span>
        </Facts>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '&:empty': { display: 'none' } }}>
          {toMark > 0 && <Tag tone="info">{t('dashboard.classes.toMark', { count: toMark })}</Tag>}
          {withoutPlan > 0 && (
            <Tag tone="warning">{t('dashboard.classes.withoutPlan', { count: withoutPlan })}</Tag>
          )}
        </Box>
      </CardActionArea>
    </Card>
  );
}

function NoClasses(): ReactNode {
  const { t } = useWording();
  return (
    <Card>
      <Notice
        icon={GroupsRounded}
        title={t('dashboard.classes.empty')}
        text={t('dashboard.classes.emptyHint')}
      >
        <Button
          component={Link}
          to={`${resourcePath('classes')}/create`}
          variant="contained"
          startIcon={<AddRounded />}
        >
          {t('dashboard.classes.create')}
        </Button>
      </Notice>
    </Card>
  );
}

export function ClassCards(): ReactNode {
  const { t } = useWording();
  const { data, error, refetch } = useGetList<SchoolClass>('classes', {
    filter: { archived: false },
    sort: { field: 'name', order: 'ASC' },
    pagination: { page: 1, perPage: SHOWN },
  });
  if (error) return <Failed title={t('state.loadFailed')} error={error} retry={refetch} />;
  if (!data) return <Loading />;
  const title = t('dashboard.classes.title');
  return (
    <Box component="section" sx={{ mb: 3 }}>
      {data.length === 0 ? (
        <NoClasses />
      ) : (
        <>
          <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
            <Typography variant="h2">{title}</Typography>
            <Button component={Link} to={resourcePath('classes')}>
              {t('dashboard.classes.all')}
            </Button>
          </Box>
          <Box
            component="ul"
            aria-label={title}
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(auto-fill, minmax(260px, 1fr))',
              gap: 2,
              listStyle: 'none',
              m: '8px 0 0',
              p: 0,
            }}
          >
            {data.map((one) => (
              <ClassCard key={one.id} {...one} />
            ))}
          </Box>
        </>
      )}
    </Box>
  );
}
