import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { auditLogResource, listActors } from './resource';

export const auditLogRoutes: Route[] = [
  ...crudRoutes('audit-log', resources['audit-log'], auditLogResource, recordChange),
  route('GET /admin/audit-actors', listActors),
];
