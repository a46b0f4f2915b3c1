import type { Home } from '@hangil/shared/home/contract';
import ForumRounded from '@mui/icons-material/ForumRounded';
import RouteRounded from '@mui/icons-material/RouteRounded';
import StyleRounded from '@mui/icons-material/StyleRounded';
import type { ReactNode } from 'react';
import { CardGrid, CatalogueCard } from '../../components/groups/catalogue-card';
import { CatalogueSection } from '../../components/groups/catalogue-section';
import { GroupGrid } from '../../components/groups/group-grid';
import { PostCard } from '../../components/post/post-card';
import { useNamespace } from '../../lib/i18n/use-namespace';
import { useWording } from '../../lib/i18n/use-wording';
import { Vacancy } from './vacancy';

export function TopCourses({ courses }: Pick<Home, 'courses'>): ReactNode {
  const t = useNamespace('home');
  const { t: app } = useWording();
  return (
    <CatalogueSection title={t('courses.title')} seeAll={courses[0] && '/courses'}>
      {courses.length > 0 ? (
        <CardGrid>
          {courses.map((course) => (
            <CatalogueCard
              key={course.id}
              group={course}
              heading="h3"
              to={`/courses/${course.id}`}
              icon={<RouteRounded />}
              size={t('courses.steps', { count: course.stepCount })}
            />
          ))}
        </CardGrid>
      ) : (
        <Vacancy
          icon={<RouteRounded />}
          title={t('courses.none')}
          text={t('courses.noneText')}
          next={{ label: app('home.browse'), to: '/vocabulary-groups' }}
        />
      )}
    </CatalogueSection>
  );
}

interface GroupsProps {
  kind: 'vocabulary' | 'grammar';
  groups: Home['vocabulary'];
}

export function TopGroups({ kind, groups }: GroupsProps): ReactNode {
  const t = useNamespace('home');
  return (
    <CatalogueSection title={t(`${kind}.title`)} seeAll={groups[0] && `/${kind}-groups`}>
      {groups.length > 0 ? (
        <GroupGrid groups={groups} heading="h3" />
      ) : (
        <Vacancy
          icon={<StyleRounded />}
          title={t(`${kind}.none`)}
          text={t(`${kind}.noneText`)}
          next={{ label: t('askSchool'), to: '/contact' }}
        />
      )}
    </CatalogueSection>
  );
}

export function TopPosts({ posts }: Pick<Home, 'posts'>): ReactNode {
  const t = useNamespace('home');
  return (
    <CatalogueSection title={t('posts.title')} seeAll={posts[0] && '/sidewalk'}>
      {posts.length > 0 ? (
        <CardGrid>
          {posts.map((post) => (
            <PostCard key={post.id} post={post} heading="h3" />
          ))}
        </CardGrid>
      ) : (
        <Vacancy
          icon={<ForumRounded />}
          title={t('posts.none')}
          text={t('posts.noneText')}
          next={{ label: t('posts.go'), to: '/sidewalk' }}
        />
      )}
    </CatalogueSection>
  );
}
