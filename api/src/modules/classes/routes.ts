import { resources } from '@hangil/shared/resources';
import { crudRoutes, presentOne } from '../../http/crud';
import { route, type Route } from '../../http/route';
import { sheetDownload } from '../../http/sheet-download';
import { found } from '../../platform/app-error';
import { pageIn } from '../../platform/database/list';
import { sendMailSoon } from '../../platform/mail/outbox';
import { recordChange } from '../audit/service';
import { classesOf, ownClass } from '../classrooms/service';
import { markSentence } from '../study/marking-service';
import { assignmentsResource, grantResit } from './assignment-service';
import { presentOwnClasses } from './class-presenter';
import { classesResource, renewCode } from './class-service';
import { forgettingIn } from './forgetting-service';
import { gradebookOf } from './gradebook-service';
import { grantToClass } from './grant-service';
import { assignmentsOf } from './homework-service';
import { markingResource, withClasses } from './marking-resource';
import { joinClass, leaveClass, previewClass, removeMember } from './membership-service';
import { gradebookColumns } from './sheets';

export const classRoutes: Route[] = [
  route('GET /classes', async ({ caller, query }) => {
    const classes = await classesOf(caller.id);
    return { items: await presentOwnClasses(pageIn(classes, query)), total: classes.length };
  }),
  route('GET /classes/codes/{code}', ({ caller, params }) => previewClass(caller, params.code)),
  route('POST /classes/join', ({ ctx, caller, body }) => joinClass(ctx, caller, body.code)),
  route('DELETE /classes/{id}/membership', ({ caller, params }) => leaveClass(caller, params.id)),
  route('GET /study/assignments', ({ ctx, caller, query }) => assignmentsOf(ctx, caller, query)),

  ...crudRoutes('classes', resources.classes, classesResource, recordChange),
  ...crudRoutes('assignments', resources.assignments, assignmentsResource, recordChange),
  ...crudRoutes('marking', resources.marking, markingResource, recordChange),
  route('POST /admin/classes/{id}/code', async ({ ctx, caller, params }) =>
    presentOne(ctx, classesResource, await renewCode(ctx, caller, params.id)),
  ),
  route('GET /admin/classes/{id}/gradebook', async ({ ctx, caller, params, query }) => {
    const book = await gradebookOf(ctx, await ownClass(caller, params.id), query);
    return { ...book, items: pageIn(book.items, query) };
  }),
  route(
    'GET /admin/classes/{id}/gradebook/export',
    async ({ ctx, caller, params, query, language }) => {
      const schoolClass = await ownClass(caller, params.id);
      const { items, assignments } = await gradebookOf(ctx, schoolClass, query);
      const columns = await gradebookColumns(ctx, language, assignments);
      return sheetDownload(schoolClass.name, query.format, columns, items);
    },
  ),
  route('GET /admin/classes/{id}/forgetting', async ({ ctx, caller, params }) =>
    forgettingIn(ctx, await ownClass(caller, params.id)),
  ),
  route('DELETE /admin/classes/{id}/members/{memberId}', ({ ctx, caller, params }) =>
    removeMember(ctx, caller, params),
  ),
  route('POST /admin/classes/{id}/grants', async ({ ctx, caller, params, body }) => {
    const tally = await grantToClass(ctx, caller, params.id, body);
    sendMailSoon(ctx);
    return tally;
  }),
  route('POST /admin/assignments/{id}/resits', ({ ctx, caller, params, body }) =>
    grantResit(ctx, caller, params.id, body.userId),
  ),
  route('PUT /admin/sentences/{id}/mark', async ({ ctx, caller, params, body }) => {
    const [row] = await withClasses(caller, [await markSentence(ctx, caller, params.id, body)]);
    return presentOne(ctx, markingResource, found(row));
  }),
];
