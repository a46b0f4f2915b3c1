import { contract } from '@hangil/shared/contract';
import { resources } from '@hangil/shared/resources';
import { beforeAll, expect, test } from 'vitest';
import { routes } from '../routes';
import { testApp } from '../testing/test-app';
import { splitRouteKey } from './api-router';

const app = testApp();
let document;
beforeAll(async () => {
  document = (await app.anonymous.get('/openapi.json').expect(200)).body;
});

test('the contract, the registered routes and the document name the same routes', () => {
  const declared = [
    ...Object.keys(contract),
    ...Object.entries(resources).flatMap(([name, { without = [], exportable }]) =>
      Object.entries({
        list: `GET /admin/${name}`,
        one: `GET /admin/${name}/{id}`,
        create: `POST /admin/${name}`,
        update: `PUT /admin/${name}/{id}`,
        remove: `DELETE /admin/${name}/{id}`,
        ...(exportable && { export: `GET /admin/${name}/export` }),
      })
        .filter(([change]) => !without.includes(change))
        .map(([, key]): string => key)
        // A resource may declare a change of its own in the contract.
        .filter((key) => !(key in contract)),
    ),
  ].toSorted();
  const documented = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(document.openapi).toBe('3.1.0');
  expect(routes.map(({ key }) => key).toSorted()).toEqual(declared);
  expect(documented.toSorted()).toEqual(declared);
});

test.each(routes)('$key is documented with its access and fields', ({ key, endpoint }) => {
  const { method, path } = splitRouteKey(key);
  const { security, parameters = [], requestBody, responses } = document.paths[path][method];
  const type = endpoint.upload ? 'multipart/form-data' : 'application/json';
  expect(security).toEqual(endpoint.access === 'public' ? [] : [{ bearer: [] }]);
  expect(parameters.map(({ name }) => name)).toEqual(
    Object.keys({ ...endpoint.params.shape, ...endpoint.query.shape }),
  );
  expect(Object.keys(requestBody?.content[type].schema.properties ?? {})).toEqual([
    ...Object.keys(endpoint.body.shape),
    ...(endpoint.upload ? ['file'] : []),
  ]);
  expect(Object.keys(responses)).toEqual([String(endpoint.status ?? 200), 'default']);
});

test('a body says which fields it needs, and their limits', () => {
  const { schema } = document.paths['/admin/words'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['word', 'meanings', 'partOfSpeech', 'groupId']);
  expect(schema.properties.word).toMatchObject({ type: 'string', minLength: 1, maxLength: 50 });
  expect(Object.keys(schema.properties.meanings.properties)).toEqual(['vi', 'en', 'ko']);
});
