import { INVITATION_PATH } from '@hangil/shared/auth/constants';
import { CONTENT_KINDS } from '@hangil/shared/content/constants';
import { createBrowserRouter, type RouteObject } from 'react-router';
import { FullPage, Loading } from '../components/states';

import { screen } from '../lib/lazy';
import { MODES_OF } from '../lib/study/deck';
import { RouteFailure } from './failure-screens';
import { ClosedForMaintenance, SignedInOnly, SignedOutOnly } from './guards';
import { Home } from './home';
import { Root } from './root';
import { Shell } from './shell/shell';

const legal = (): Promise<typeof import('../features/legal/legal-pages')> =>
  import('../features/legal/legal-pages');
const courses = (): Promise<typeof import('../features/courses/screens')> =>
  import('../features/courses/screens');
// One download for a group and all its modes, so that a dropped connection closes none of them.
const group = (): Promise<typeof import('../features/groups/group-screens')> =>
  import('../features/groups/group-screens');

const exam = (): Promise<typeof import('../features/exam-taking/screens')> =>
  import('../features/exam-taking/screens');

const billing = (): Promise<typeof import('../features/billing/screens')> =>
  import('../features/billing/screens');

const help = (): Promise<typeof import('../features/home/help/screens')> =>
  import('../features/home/help/screens');

const sidewalk = (): Promise<typeof import('../features/sidewalk/screens')> =>
  import('../features/sidewalk/screens');

const classes = (): Promise<typeof import('../features/classes/screens')> =>
  import('../features/classes/screens');

const SCREENS = {
  flashcard: 'FlashcardScreen',
  learn: 'LearnScreen',
  test: 'TestScreen',
  speak: 'SpeakScreen',
  write: 'WriteScreen',
} as const;

const signingIn: RouteObject[] = [
  { path: 'login', lazy: screen(() => import('../features/auth/login-page'), 'LoginPage') },
  {
    path: 'register',
    lazy: screen(() => import('../features/auth/register-page'), 'RegisterPage'),
  },
];

const openDuringMaintenance: RouteObject[] = [
  { element: <SignedOutOnly />, children: signingIn },
  {
    path: 'forgot-password',
    lazy: screen(() => import('../features/auth/forgot-password-page'), 'ForgotPasswordPage'),
  },
  {
    path: 'unsubscribe',
    lazy: screen(() => import('../features/today/unsubscribe-page'), 'UnsubscribePage'),
  },
  {
    path: 'verify-otp',
    lazy: screen(() => import('../features/auth/reset-password-page'), 'ResetPasswordPage'),
  },
];

const pages: RouteObject[] = [
  { index: true, element: <Home /> },
  {
    path: INVITATION_PATH,
    lazy: screen(() => import('../features/auth/invitation-page'), 'InvitationPage'),
  },
  { path: 'about', lazy: screen(help, 'AboutPage') },
  { path: 'support', lazy: screen(help, 'SupportPage') },
  { path: 'contact', lazy: screen(help, 'ContactPage') },
  {
    path: 'profile',
    lazy: screen(() => import('./profile'), 'Profile'),
  },
  { path: 'privacy-policy', lazy: screen(legal, 'PrivacyPage') },
  { path: 'terms-of-service', lazy: screen(legal, 'TermsPage') },
  { path: 'services', lazy: screen(legal, 'ServicesPage') },
  ...CONTENT_KINDS.map((kind) => ({
    path: `${kind}-groups`,
    lazy: screen(() => import('../features/groups/groups-page'), 'GroupsPage'),
  })),
  { path: 'courses', lazy: screen(courses, 'CoursesPage') },

  {
    path: 'practice-tests',
    lazy: screen(() => import('../features/exam-list/exams-page'), 'ExamsPage'),
  },
  { path: 'sidewalk', lazy: screen(sidewalk, 'FeedPage') },
  { path: 'sidewalk/detail/:postId', lazy: screen(sidewalk, 'PostPage') },
  {
    element: <SignedInOnly />,
    children: [
      ...CONTENT_KINDS.map((kind) => ({
        path: `${kind}-groups/:groupId`,
        lazy: screen(group, 'GroupScreen'),
      })),
      {
        path: 'mistakes',
        lazy: screen(() => import('../features/today/mistakes-page'), 'MistakesPage'),
      },
      {
        path: 'practice-tests/:examId/result',
        lazy: screen(() => import('../features/exam-result/result-page'), 'ResultPage'),
      },
      { path: 'classes', lazy: screen(classes, 'ClassesPage') },
      { path: 'classes/join/:code', lazy: screen(classes, 'JoinPage') },
      { path: 'notifications', lazy: screen(sidewalk, 'NotificationsPage') },
      { path: 'subscription-registration', lazy: screen(billing, 'PlansPage') },
      { path: 'language-upgrade', lazy: screen(billing, 'UpgradePage') },
      { path: 'orders/:orderId', lazy: screen(billing, 'OrderPage') },
      { path: 'orders/:orderId/receipt', lazy: screen(billing, 'ReceiptPage') },
      { path: 'courses/:courseId', lazy: screen(courses, 'CoursePage') },
      { path: 'courses/:courseId/lessons/:lessonId', lazy: screen(courses, 'LessonPage') },
      {
        path: 'sentences',
        lazy: screen(() => import('../features/sentences/sentences-page'), 'SentencesPage'),
      },
    ],
  },
];

/** These fill the window, with nothing of the shell around them. */
const studying: RouteObject[] = [
  ...CONTENT_KINDS.map((kind) => ({
    path: `${kind}-groups/:groupId`,
    children: [
      ...MODES_OF[kind].map((mode) => ({
        path: `${mode}-${kind}`,
        lazy: screen(group, SCREENS[mode]),
      })),
      { path: `test-${kind}/result`, lazy: screen(group, 'TestResultScreen') },
    ],
  })),
  { path: 'review', lazy: screen(() => import('../features/today/study-screens'), 'ReviewScreen') },
  {
    path: 'mistakes/drill',
    lazy: screen(() => import('../features/today/study-screens'), 'DrillScreen'),
  },
];

/** These fill the window too, and an exam that is under way outlasts maintenance. */
const sitting: RouteObject[] = [
  { path: 'practice-tests/:examId', lazy: screen(exam, 'ExamScreen') },
  { path: 'practice-tests/:examId/preview', lazy: screen(exam, 'PreviewScreen') },
];

export const router = createBrowserRouter([
  {
    element: <Root />,
    errorElement: <RouteFailure />,
    hydrateFallbackElement: (
      <FullPage>
        <Loading />
      </FullPage>
    ),
    children: [
      {
        element: <Shell />,
        children: [
          ...openDuringMaintenance,
          { element: <ClosedForMaintenance />, children: pages },
        ],
      },
      {
        element: <ClosedForMaintenance />,
        children: [{ element: <SignedInOnly />, children: studying }],
      },
      { element: <SignedInOnly />, children: sitting },
    ],
  },
]);
