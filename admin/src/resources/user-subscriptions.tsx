import CardMembershipOutlined from '@mui/icons-material/CardMembershipOutlined';
import { onDemand } from '../components/on-demand';
import { defineResource } from '../generator/define-resource';
import { LongTextInput } from '../generator/inputs/text-input';
import { WholeInput } from '../generator/inputs/whole-input';
import { shownName } from '../providers/translated';
import { CashInput, LanguagesInput, LearnerInput, PackageInput } from './money/grant-inputs';
import { Goods, Languages, Learner, PeriodEnd, PeriodState } from './money/labels';

export const userSubscriptions = defineResource('user-subscriptions', {
  icon: CardMembershipOutlined,
  title: (period) => [shownName(period), period.learner?.name].filter(Boolean).join(' · '),
  columns: [
    { field: 'learner', render: ({ learner }) => <Learner learner={learner} /> },
    { field: 'state', render: (period) => <PeriodState period={period} /> },
    { field: 'name', label: 'fields.packageId', render: (period) => <Goods {...period} /> },
    { field: 'languages', render: ({ languages }) => <Languages languages={languages} /> },
    { field: 'method', choices: 'paymentMethods' },
    { field: 'startsAt' },
    { field: 'endsAt', labelled: true, render: ({ endsAt }) => <PeriodEnd endsAt={endsAt} /> },
  ],
  filters: [
    { field: 'state', choices: 'periodStates' },
    { field: 'method', choices: 'paymentMethods' },
  ],
  sort: { field: 'startsAt', order: 'DESC' },
  sections: [
    {
      title: 'fields.subscription',
      fields: [
        { field: 'userId', input: LearnerInput, hint: 'hints.grantee' },
        { field: 'packageId', input: PackageInput },
        { field: 'languages', input: LanguagesInput },
        { field: 'days', input: WholeInput, hint: 'hints.grantDays' },
      ],
    },
    {
      title: 'sections.records',
      aside: true,
      fields: [
        { field: 'amount', label: 'money.cash', input: CashInput, hint: 'hints.cash' },
        { field: 'note', input: LongTextInput, hint: 'hints.note' },
      ],
    },
  ],
  defaults: { languages: ['ko'] },
  page: onDemand(async () => (await import('../pages/money/period-page')).PeriodPage),
});
