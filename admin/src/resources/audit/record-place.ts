import type { LogEntry } from '@hangil/shared/audit/contract';
import { type ResourceName, resources } from '@hangil/shared/resources';
import { editPath, hasPageFirst, pagePath, resourcePath } from '../../generator/places';
import { LEGAL_PATH } from '../../pages/legal/legal-page';
import { attemptPath, REPORTS_PATH } from '../../pages/teaching/paths';

const isResource = (name: string): name is ResourceName => Object.hasOwn(resources, name);

/** These are read in their list, and have no page of their own. */
const IN_THEIR_LIST = new Set<ResourceName>(['comments', 'abuse-reports', 'reviews']);

/** Where the console shows an entry's record, if it still does. */
export function placeOf({ resource, recordId, gone }: LogEntry): string | undefined {
  if (gone) return undefined;
  if (resource === 'legal-pages') return LEGAL_PATH;
  if (resource === 'question-reports') return REPORTS_PATH;
  if (resource === 'marks') return attemptPath(recordId.replace(/\/.*/, ''));
  if (!isResource(resource)) return undefined;
  if (IN_THEIR_LIST.has(resource)) return resourcePath(resource, { id: recordId });
  return (resource.endsWith('-groups') || hasPageFirst(resource) ? pagePath : editPath)(
    resource,
    recordId,
  );
}
