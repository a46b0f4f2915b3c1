import { resources } from '@hangil/shared/resources';
import { crudRoutes } from '../../http/crud';
import { type Route, route } from '../../http/route';
import { recordChange } from '../audit/service';
import { listCourses } from './catalogue';
import { openLesson, recordReading } from './lessons';
import { pathOf } from './path';
import { coursesResource } from './resource';
import { cachedCatalogue } from '../content/catalogue-service';

const catalogue = cachedCatalogue(listCourses);

export const courseRoutes: Route[] = [
  route('GET /courses', ({ ctx, visitor, query }) => catalogue(ctx, visitor, query)),

  route('GET /courses/{id}', ({ ctx, caller, params }) => pathOf(ctx, caller, params.id)),

  route('GET /courses/{id}/lessons/{lessonId}', ({ ctx, caller, params }) =>
    openLesson(ctx, caller, params),
  ),

  route('PUT /courses/{id}/lessons/{lessonId}/completion', async ({ ctx, caller, params }) => {
    await recordReading(ctx, caller, params);
    return pathOf(ctx, caller, params.id);
  }),

  ...crudRoutes('courses', resources.courses, coursesResource, recordChange),
];
