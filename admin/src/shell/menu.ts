import type { ResourceName } from '@hangil/shared/resources';
import type { Access } from '@hangil/shared/users/roles';
import { resources } from '@hangil/shared/resources';
import type { SvgIconComponent } from '@mui/icons-material';
import AccountBalanceOutlined from '@mui/icons-material/AccountBalanceOutlined';
import FlagOutlined from '@mui/icons-material/FlagOutlined';
import GavelOutlined from '@mui/icons-material/GavelOutlined';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { resourcePath } from '../generator/places';
import { IMPORT_PATHS } from '../pages/import/importer';
import { LEGAL_PATH } from '../pages/legal/legal-page';
import { PAYMENT_SETTINGS_PATH, STATEMENT_PATH } from '../pages/payment-routes';
import { REPORTS_PATH } from '../pages/teaching/paths';
import type { MessageKey } from '../providers/wording';
import { abuseReports } from '../resources/abuse-reports';
import { auditLog } from '../resources/audit-log';
import { blog } from '../resources/blog';
import { blogTopics } from '../resources/blog-topics';
import { classes } from '../resources/classes';
import { comments } from '../resources/comments';
import { marking } from '../resources/marking';
import { cron } from '../resources/cron';
import { posts } from '../resources/posts';
import { registrations } from '../resources/registrations';
import { reviews } from '../resources/reviews';
import { courses } from '../resources/courses';
import { examBlueprints } from '../resources/exam-blueprints';
import { grammarItems } from '../resources/grammar-items';
import { grammarGroups, vocabularyGroups } from '../resources/groups';
import { orders } from '../resources/orders';
import { packages } from '../resources/packages';
import { payments } from '../resources/payments';
import { practiceExams } from '../resources/practice-exams';
import { settings } from '../resources/settings';
import { userSubscriptions } from '../resources/user-subscriptions';
import { users } from '../resources/users';
import { words } from '../resources/words';

export interface MenuEntry {
  to: string;
  label: MessageKey;
  icon: SvgIconComponent;
  access: Access;
}

export interface MenuSection {
  label: MessageKey;
  entries: MenuEntry[];
}

const listOf = ({ name, icon }: { name: ResourceName; icon: SvgIconComponent }): MenuEntry => ({
  to: resourcePath(name),
  label: `resources.${name}.name`,
  icon,
  access: resources[name].access,
});

const importOf = (kind: keyof typeof IMPORT_PATHS): MenuEntry => ({
  to: IMPORT_PATHS[kind],
  label: `imports.${kind}.title`,
  icon: UploadFileOutlined,
  access: 'staff',
});

export const MENU: MenuSection[] = [
  { label: 'menu.teaching', entries: [listOf(classes), listOf(marking)] },
  {
    label: 'menu.content',
    entries: [
      ...[courses, vocabularyGroups, words, grammarGroups, grammarItems].map(listOf),
      importOf('vocabulary'),
      importOf('grammar'),
    ],
  },
  {
    label: 'menu.exams',
    entries: [
      listOf(practiceExams),
      listOf(examBlueprints),
      { to: REPORTS_PATH, label: 'reports.title', icon: FlagOutlined, access: 'staff' },
      importOf('exam'),
    ],
  },
  {
    label: 'menu.sidewalk',
    entries: [blog, blogTopics, posts, comments, abuseReports, reviews].map(listOf),
  },
  {
    label: 'menu.money',
    entries: [
      listOf(orders),
      listOf(payments),
      {
        to: STATEMENT_PATH,
        label: 'statement.title',
        icon: AccountBalanceOutlined,
        access: 'admin',
      },
      listOf(userSubscriptions),
      listOf(packages),
      {
        to: PAYMENT_SETTINGS_PATH,
        label: 'settings.sections.payments.title',
        icon: TuneOutlined,
        access: 'admin',
      },
    ],
  },
  {
    label: 'menu.people',
    entries: [listOf(users), listOf(registrations), { ...importOf('roster'), access: 'admin' }],
  },
  {
    label: 'menu.school',
    entries: [
      listOf(settings),
      listOf(cron),
      { to: LEGAL_PATH, label: 'legal.title', icon: GavelOutlined, access: 'admin' },
      listOf(auditLog),
    ],
  },
];
