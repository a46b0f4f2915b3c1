import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import { download, type Endpoint } from '@hangil/shared/http/endpoint';
import * as z from 'zod';
import { splitRouteKey } from './api-router';
import type { Route } from './route';

const failure = z
  .object({
    success: z.literal(false),
    code: z.string(),
    message: z.string(),
    errors: z.record(z.string(), z.string()).optional(),
  })
  .meta({ id: 'Failure' });

const binary = z.string().meta({ format: 'binary' });

const hasFields = (schema: z.ZodObject): boolean => Object.keys(schema.shape).length > 0;

function requestOf({ params, query, body, upload }: Endpoint): RouteConfig['request'] {
  const content = upload
    ? { 'multipart/form-data': { schema: body.extend({ file: binary }) } }
    : { 'application/json': { schema: body } };
  return {
    params,
    query,
    ...((upload || hasFields(body)) && { body: { required: true, content } }),
  };
}

function describe({ key, endpoint }: Pick<Route, 'key' | 'endpoint'>): RouteConfig {
  const { summary, access, response, status = 200 } = endpoint;
  const content =
    response === download
      ? { '*/*': { schema: binary } }
      : { 'application/json': { schema: response } };
  return {
    ...splitRouteKey(key),
    summary,
    description: `Access: ${access}.`,
    security: access === 'public' ? [] : [{ bearer: [] }],
    request: requestOf(endpoint),
    responses: {
      [status]: { description: 'Success', ...(status !== 204 && { content }) },
      default: { description: 'Failure', content: { 'application/json': { schema: failure } } },
    },
  };
}

export function openApiDocument(routes: readonly Route[]): { openapi: string } {
  return new OpenApiGeneratorV31([
    {
      type: 'component',
      componentType: 'securitySchemes',
      name: 'bearer',
      component: { type: 'http', scheme: 'bearer' },
    },
    ...routes.map((one) => ({ type: 'route' as const, route: describe(one) })),
  ]).generateDocument({
    openapi: '3.1.0',
    info: { title: 'Hangil', version: '1' },
    servers: [{ url: '/api' }],
  });
}
