import { mayManageRole } from '@hangil/shared/users/roles';
import { Alert, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { Details } from '../../components/details';
import { Facts } from '../../components/facts';
import { Page } from '../../components/page';
import { Panel, Panels } from '../../components/panel';
import { UserText } from '../../components/user-text';
import { editPath, useListOf } from '../../generator/places';
import { api } from '../../providers/connection';
import { useUser } from '../../providers/session';
import { useWording } from '../../providers/wording';
import { AccountAction } from '../../resources/people/account-action';
import { Plan, type User } from '../../resources/people/labels';
import { InvitationPanel } from './invitation-panel';
import { PaymentsPanel, PlanPanel } from './money-panels';
import { ProgressPanel, TestsPanel } from './progress-panels';

function Suspension({ user }: { user: User }): ReactNode {
  const { t } = useWording();
  const [reason, setReason] = useState('');
  const [params, subject] = [{ id: user.id }, user.fullName || user.email];
  if (user.suspendedAt) {
    return (
      <AccountAction
        name="restore"
        subject={subject}
        send={() => api('DELETE /admin/users/{id}/suspension', { params })}
      />
    );
  }
  return (
    <AccountAction
      harmful
      name="suspend"
      subject={subject}
      field={{
        name: 'reason',
        label: t('people.reason'),
        hint: t('people.reasonHint'),
        required: true,
        value: reason,
        onChange: setReason,
      }}
      send={() => api('PUT /admin/users/{id}/suspension', { params, body: { reason } })}
    />
  );
}

function AccountPanel({ user }: { user: User }): ReactNode {
  const { t, common, formatDate, formatDateTime, formatDay } = useWording();
  const { phone, birthday, country, bio, lastActiveAt } = user;
  return (
    <Panel title={t('sections.account')}>
      <Details
        rows={[
          ['fields.email', user.email],
          ['fields.learningLanguage', common.languages[user.learningLanguage]],
          ['fields.createdAt', formatDate(user.createdAt)],
          [
            'fields.lastActiveAt',
            lastActiveAt ? formatDateTime(lastActiveAt) : common.userActivities.never,
          ],
          ['personal.phone', phone],
          ['personal.birthday', birthday && formatDay(birthday)],
          ['personal.country', country && common.countries[country]],
          ['personal.bio', bio],
        ]}
      />
    </Panel>
  );
}

export function UserPage({ record: user }: { record: User }): ReactNode {
  const { t, common, formatDateTime } = useWording();
  const me = useUser();
  const manages = mayManageRole(me.role, user.role);
  const { id, invitation, suspendedAt } = user;
  return (
    <Page
      title={user.fullName || user.email}
      back={useListOf('users')}
      intro={
        <Facts>
          <span>{common.roles[user.role]}</span>
          <Plan subscription={user.subscription} />
        </Facts>
      }
      actions={
        manages && (
          <>
            <Button variant="outlined" component={Link} to={editPath('users', id)}>
              {t('action.editDetails')}
            </Button>
            {me.id !== id && <Suspension key={suspendedAt} user={user} />}
          </>
        )
      }
    >
      <Panels>
        {!manages && (
          <Alert role="note" severity="info">
            {t('form.locked')}
          </Alert>
        )}
        {suspendedAt && (
          <Alert role="note" severity="error" sx={{ overflowWrap: 'anywhere' }}>
            {t('people.suspendedSince', { time: formatDateTime(suspendedAt) })}{' '}
            <UserText>{user.suspensionReason}</UserText>
          </Alert>
        )}
        {invitation && manages && !suspendedAt && (
          <InvitationPanel key={id} id={id} invitation={invitation} />
        )}
        <AccountPanel user={user} />
        {(user.role === 'student' || user.subscription) && (
          <>
            <PlanPanel user={user} />
            <PaymentsPanel userId={id} />
            <ProgressPanel userId={id} />
            <TestsPanel userId={id} />
          </>
        )}
      </Panels>
    </Page>
  );
}
