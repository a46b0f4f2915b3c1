import type { ReactElement, ReactNode } from 'react';
import { Route } from 'react-router';
import { SETTINGS_SECTIONS, type SettingsSection, settingsPath } from '../../generator/places';
import { ForAdmins } from '../for-admins';
import { BackupsPage } from './backups/backups-page';
import { SectionPage } from './section-page';
import { SECTIONS } from './sections';

export function sectionRoute(name: SettingsSection, path = settingsPath(name)): ReactElement {
  const page = (): ReactNode => <SectionPage name={name} section={SECTIONS[name]} />;
  return <Route key={path} path={path} element={<ForAdmins page={page} />} />;
}

export const settingsRoutes = [
  ...SETTINGS_SECTIONS.map((name) => sectionRoute(name)),
  <Route
    key="backups"
    path={settingsPath('backups')}
    element={<ForAdmins page={BackupsPage} access="superAdmin" />}
  />,
];
