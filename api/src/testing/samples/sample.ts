import { resources } from '@hangil/shared/resources';
import type { TestApp } from '../test-app';

export interface Sample {
  params?: Record<string, string>;
  query?: Record<string, string>;
  body?: Record<string, unknown>;
  headers?: Record<string, string>;
  file?: { name: string; bytes: Buffer };
}

export type Maker = (app: TestApp, caller: TestApp['anonymous']) => Sample | Promise<Sample>;

export const bare: Maker = () => ({});
export const paged: Maker = () => ({ query: { page: '1', perPage: '5' } });
export const exported: Maker = () => ({
  query: { filter: '{}', sort: '["id","ASC"]', format: 'csv' },
});
export const groupList: Maker = () => ({
  query: { page: '1', perPage: '5', q: 'school', language: 'ko', level: 'beginner' },
});

export const GROUP_FORM = {
  name: 'Drinks',
  description: 'At a café',
  translations: { name: { vi: 'Đồ uống' } },
  language: 'ko',
  level: 'beginner',
  free: true,
  starter: false,
};

type Existing = (app: TestApp, caller: TestApp['anonymous']) => Promise<{ id: string }>;

export const withId =
  (existing: Existing, body?: Sample['body']): Maker =>
  async (app, caller) => ({ params: { id: (await existing(app, caller)).id }, body });

export const readOnly = (name: string, existing: Existing): Record<string, Maker> => ({
  [`GET /admin/${name}`]: () => ({ query: { filter: '{}', range: '[0,9]', sort: '["id","ASC"]' } }),
  [`GET /admin/${name}/{id}`]: withId(existing),
  ...(resources[name].exportable && { [`GET /admin/${name}/export`]: exported }),
});

/** The five routes of a console resource. */
export function resource(name: string, existing: Existing, form: Maker) {
  const one = withId(existing);
  return {
    ...readOnly(name, existing),
    [`POST /admin/${name}`]: form,
    [`PUT /admin/${name}/{id}`]: async (app, caller) => ({
      ...(await one(app, caller)),
      ...(await form(app, caller)),
    }),
    [`DELETE /admin/${name}/{id}`]: one,
  } satisfies Record<string, Maker>;
}
