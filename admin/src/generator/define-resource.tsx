import type { ResourceName } from '@hangil/shared/resources';
import type { ReactElement } from 'react';
import { ResourceContextProvider, type ResourceProps } from 'react-admin';
import { Route } from 'react-router';
import { allows } from './contract';
import { CreateScreen } from './create-screen';
import type { DefinitionOf, Described, Rows } from './definition';
import { EditScreen } from './edit-screen';
import { ListScreen } from './list-screen';
import { addressOf, createPath, editPath, hasPageFirst, hasVerbFirst } from './places';
import { RecordScreen } from './record-screen';

export interface Generated<Name extends ResourceName> extends Described<Rows[Name]> {
  screens: Pick<ResourceProps, 'name' | 'list' | 'create' | 'edit' | 'show'>;
  /** Its screens, where their addresses are not under the list's. */
  routes: ReactElement[];
}

/** Makes the screens of the resource that the API serves under this name. */
export function defineResource<Name extends ResourceName>(
  name: Name,
  definition: DefinitionOf<Name>,
): Generated<Name> {
  const resource: Described<Rows[Name]> = { ...definition, name };
  const { page: OwnPage, overview } = resource;
  // Every resource renders the same components at the same place, so keys keep their state apart.
  // react-admin would otherwise take the API's name from the address.
  const named = (screen: ReactElement): ReactElement => (
    <ResourceContextProvider key={name} value={name}>
      {screen}
    </ResourceContextProvider>
  );
  const page = OwnPage && named(<RecordScreen resource={resource} page={OwnPage} />);
  const create = named(<CreateScreen resource={resource} />);
  const edit =
    allows(name, 'update') && resource.sections.length > 0
      ? named(<EditScreen resource={resource} />)
      : page;
  const list = named(<ListScreen resource={resource} />);
  const listRoute = overview && (
    <Route key={overview.listAt} path={overview.listAt} element={list} />
  );
  return {
    ...resource,
    routes:
      hasVerbFirst(name) || hasPageFirst(name)
        ? [
            <Route key="create" path={createPath(resource)} element={create} />,
            <Route key="edit" path={editPath(name, ':id')} element={edit} />,
          ]
        : listRoute
          ? [listRoute]
          : [],
    screens: {
      name: addressOf(name),
      list: overview ? named(<overview.page />) : list,
      create,
      edit: hasPageFirst(name) ? page : edit,
      show: page,
    },
  };
}
