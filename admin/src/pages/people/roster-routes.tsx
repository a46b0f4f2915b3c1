import { Route } from 'react-router';
import { ForAdmins } from '../for-admins';
import { IMPORT_PATHS } from '../import/importer';
import { ClassRosterPage, RosterPage } from './roster-page';

export const rosterRoutes = (
  <>
    <Route path={IMPORT_PATHS.roster} element={<ForAdmins page={RosterPage} />} />
    <Route path="/classes/:id/roster" element={<ClassRosterPage />} />
  </>
);
