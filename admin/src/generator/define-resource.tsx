import type { ResourceName } from '@hangil/shared/resources';
import type { ResourceProps } from 'react-admin';
import { CreateScreen } from './create-screen';
import type { DefinitionOf, Described, Rows } from './definition';
import { EditScreen } from './edit-screen';
import { ListScreen } from './list-screen';
import { RecordScreen } from './record-screen';

export interface Generated<Name extends ResourceName> extends Described<Rows[Name]> {
  screens: Pick<ResourceProps, 'list' | 'create' | 'edit' | 'show'>;
}

/** Makes the screens of the resource that the API serves under this name. */
export function defineResource<Name extends ResourceName>(
  name: Name,
  definition: DefinitionOf<Name>,
): Generated<Name> {
  const resource: Described<Rows[Name]> = { ...definition, name };
  const { page: OwnPage } = resource;
  // Every resource renders the same components at the same place, so keys keep their state apart.
  return {
    ...resource,
    screens: {
      list: <ListScreen key={name} resource={resource} />,
      create: <CreateScreen key={name} resource={resource} />,
      edit: <EditScreen key={name} resource={resource} />,
      show: OwnPage && <RecordScreen key={name} resource={resource} page={OwnPage} />,
    },
  };
}
