import { type Activity, CALENDAR_WEEKS, type TestTaken } from '@hangil/shared/progress/contract';
import { Link } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { Details } from '../../components/details';
import { Loaded } from '../../components/loaded';
import { Panel } from '../../components/panel';
import { UserText } from '../../components/user-text';
import { api } from '../../providers/connection';
import { type Named, shownName } from '../../providers/translated';
import { useWording } from '../../providers/wording';
import { attemptPath } from '../teaching/paths';
import { ShortList } from './short-list';

const nameOf = (record: Named): ReactNode => (
  <span>
    <UserText>{shownName(record)}</UserText>
  </span>
);

export function ProgressPanel({ userId }: { userId: string }): ReactNode {
  const { t, formatNumber, formatDate } = useWording();
  const params = { id: userId };
  const overview = useQuery({
    queryKey: ['progress', userId],
    queryFn: () => api('GET /admin/users/{id}/progress', { params }),
  });
  return (
    <Panel title={t('people.progress')}>
      <Loaded query={overview}>
        {({ streak, known, calendar }) => (
          <Details
            rows={[
              ['people.streak', t('money.days', { count: streak })],
              [
                'people.studied',
                t('people.daysStudied', { count: calendar.length, weeks: CALENDAR_WEEKS }),
              ],
              ['people.wordsKnown', formatNumber(known.vocabulary)],
              ['people.grammarKnown', formatNumber(known.grammar)],
            ]}
          />
        )}
      </Loaded>
      <ShortList<Activity>
        label={t('people.progress')}
        empty={t('people.noStudy')}
        queryKey={['progress', userId, 'activities']}
        load={(query) => api('GET /admin/users/{id}/activities', { params, query })}
        title={nameOf}
        facts={({ kind, done, total, date }) => (
          <>
            <span>
              {kind === 'lesson' ? t('people.lessonRead') : t('people.known', { done, total })}
            </span>
            <span>{formatDate(date)}</span>
          </>
        )}
      />
    </Panel>
  );
}

export function TestsPanel({ userId }: { userId: string }): ReactNode {
  const { t, formatNumber, formatDateTime } = useWording();
  function scoreOf(test: TestTaken): string {
    if (test.kind !== 'exam') return `${test.correct} / ${test.total}`;
    const { result } = test;
    if (!result) return t('people.noScore');
    return `${formatNumber(result.score)} / ${formatNumber(result.maxScore)}`;
  }
  return (
    <Panel title={t('people.tests')}>
      <ShortList
        label={t('people.tests')}
        empty={t('people.noTests')}
        queryKey={['progress', userId, 'tests']}
        load={(query) => api('GET /admin/users/{id}/tests', { params: { id: userId }, query })}
        title={(test) =>
          test.kind === 'exam' && test.result ? (
            <Link component={RouterLink} to={attemptPath(test.id)}>
              <UserText>{shownName(test)}</UserText>
            </Link>
          ) : (
            nameOf(test)
          )
        }
        facts={(test) => (
          <>
            <span>{scoreOf(test)}</span>
            <span>{formatDateTime(test.date)}</span>
          </>
        )}
      />
    </Panel>
  );
}
