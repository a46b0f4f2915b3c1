import { createBrowserRouter, type RouteObject } from 'react-router';
import { FullPage, Loading } from '../components/states';
import { HomePage } from '../features/home/home-page';
import { RouteFailure } from './failure-screens';
import { ClosedForMaintenance, SignedInOnly, SignedOutOnly } from './guards';
import { Root } from './root';
import { screen } from './screen';
import { EmptySection } from './shell/empty-section';
import { Shell } from './shell/shell';

const legal = (): Promise<typeof import('../features/legal/legal-pages')> =>
  import('../features/legal/legal-pages');
// One download for a group and all its modes, so that a dropped connection closes none of them.
const group = (): Promise<typeof import('../features/vocabulary/group-screens')> =>
  import('../features/vocabulary/group-screens');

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
    path: 'verify-otp',
    lazy: screen(() => import('../features/auth/reset-password-page'), 'ResetPasswordPage'),
  },
];

const pages: RouteObject[] = [
  { index: true, element: <HomePage /> },
  {
    path: 'profile',
    lazy: screen(() => import('../features/profile/profile-page'), 'ProfilePage'),
  },
  { path: 'privacy-policy', lazy: screen(legal, 'PrivacyPage') },
  { path: 'terms-of-service', lazy: screen(legal, 'TermsPage') },
  { path: 'services', lazy: screen(legal, 'ServicesPage') },
  {
    path: 'vocabulary-groups',
    lazy: screen(() => import('../features/vocabulary/groups-page'), 'GroupsPage'),
  },
  { path: 'courses', element: <EmptySection name="courses" /> },
  { path: 'grammar-groups', element: <EmptySection name="grammar" /> },
  { path: 'practice-tests', element: <EmptySection name="tests" /> },
  { path: 'sidewalk', element: <EmptySection name="sidewalk" /> },
  {
    element: <SignedInOnly />,
    children: [
      { path: 'vocabulary-groups/:groupId', lazy: screen(group, 'GroupScreen') },
      {
        path: 'sentences',
        lazy: screen(() => import('../features/sentences/sentences-page'), 'SentencesPage'),
      },
    ],
  },
];

/** These fill the window, with nothing of the shell around them. */
const studying: RouteObject[] = [
  {
    path: 'vocabulary-groups/:groupId',
    children: [
      { path: 'flashcard-vocabulary', lazy: screen(group, 'FlashcardScreen') },
      { path: 'learn-vocabulary', lazy: screen(group, 'LearnScreen') },
      { path: 'speak-vocabulary', lazy: screen(group, 'SpeakScreen') },
      { path: 'write-vocabulary', lazy: screen(group, 'WriteScreen') },
      { path: 'test-vocabulary', lazy: screen(group, 'TestScreen') },
      { path: 'test-vocabulary/result', lazy: screen(group, 'TestResultScreen') },
    ],
  },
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
    ],
  },
]);
