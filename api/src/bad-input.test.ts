import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { splitRouteKey } from './http/api-router';
import { routes } from './routes';
import { oddRequests } from './testing/odd-requests';
import { requestFor, SAMPLES } from './testing/sample-requests';
import type { Sample } from './testing/samples/sample';
import { seedOf, someOf, THOROUGH } from './testing/some-of';
import { refusal, testApp } from './testing/test-app';

const app = testApp({ ALLOW_DATABASE_RESET: 'true', TRUST_PROXY: '1' });

const OPERATORS = [{ $ne: null }, { $gt: '' }, [{ $ne: null }]];
const BAD_IDS = ['1', 'null', '%00', '%7B%22%24ne%22%3Anull%7D', 'f'.repeat(25)];
const BAD_JSON = ['{', '{"a":}', '[]', '"text"', 'null', '{"$where":"1"}'];
const DEEP = `${'{"a":'.repeat(30_000)}1${'}'.repeat(30_000)}`;

const ODD_HEADERS = [
  { 'Accept-Language': '*;q=x,,;;=', Range: 'bytes=9999999-', 'X-Forwarded-For': '$ne, ,::::' },
  { 'Content-Encoding': 'gzip', Accept: 'text/../', 'If-None-Match': '*', Range: 'rows' },
  { 'Content-Type': 'application/json; charset=klingon', 'Accept-Language': '__proto__' },
  { 'Content-Type': 'multipart/form-data; boundary=', 'X-Forwarded-For': 'x'.repeat(5000) },
  { Authorization: 'Bearer a.b.c' },
];

/** Values that a field must refuse, given a value that it takes. */
function wrongFor(right: unknown, name: string) {
  const mistyped = [
    ...(Array.isArray(right) ? [] : [[], ['text']]),
    ...[12.5, true].filter((one) => typeof one !== typeof right),
  ];
  return [...someOf(OPERATORS, 1, name), ...someOf(mistyped, 1, name), 'x'.repeat(100_001)];
}

/** Copies of `value`, each with one field wrong at some depth. */
function spoil(
  name: string,
  value: object,
  fields = Object.keys(value),
): Record<string, unknown>[] {
  return fields.flatMap((field) => {
    const right = value[field];
    const inner = typeof right === 'object' ? spoil(name + field, right) : [];
    return [...wrongFor(right, name + field), ...inner].map((wrong) =>
      Object.assign(structuredClone(value), { [field]: wrong }),
    );
  });
}

const namesField = (field: string) => (response) => {
  refusal('validation_failed')(response);
  expect(Object.keys(response.body.errors).map((path) => path.split('.')[0])).toContain(field);
};

/** Prepares the route's sample request, and returns ways to send it with something changed. */
function useSample(key: string) {
  let caller: Awaited<ReturnType<typeof app.signIn>>;
  const route = {
    sample: {} as Sample,
    send: (changes: Sample = {}) => requestFor(caller, key, { ...route.sample, ...changes }),
    sendText: (text: string, type = 'json') =>
      route.send({ body: undefined, file: undefined }).type(type).send(text),
  };
  beforeAll(async () => {
    await app.erase('ratelimits');
    caller = await app.signIn('superAdmin');
    route.sample = await SAMPLES[key](app, caller);
  });
  return route;
}

const fieldsOf = (schema: { shape: object }) => Object.keys(schema.shape);

let document;
beforeAll(async () => void (document = (await app.anonymous.get('/openapi.json')).body));

describe.each(routes)('$key', ({ key, endpoint }) => {
  const route = useSample(key);

  test.each(fieldsOf(endpoint.params))('refuses a mangled parameter %s', async (name) => {
    for (const bad of someOf(BAD_IDS, 1, key)) {
      expect([400, 404]).toContain((await route.send({ params: { [name]: bad } })).status);
    }
    await route.send({ params: { [name]: '%E0%A4%A' } }).expect(refusal('malformed_request'));
    expect((await route.send({ params: { [name]: '0'.repeat(24) } })).status).toBeLessThan(500);
  });

  test.each(fieldsOf(endpoint.query))('refuses a bad query field %s', async (field) => {
    const { query } = route.sample;
    const right = `${field}=${encodeURIComponent(query[field])}`;
    for (const text of [`${right}&${right}`, `${field}[$ne]=1`, `${field}=${'x'.repeat(2000)}`]) {
      await route
        .send({ query: { ...query, [field]: undefined } })
        .query(text)
        .expect(namesField(field));
    }
  });

  describe.each(endpoint.upload || endpoint.ignoresBody ? [] : ['JSON'])('as %s', () => {
    test.each(fieldsOf(endpoint.body))('refuses operators and wrong types in %s', async (field) => {
      for (const body of spoil(key, route.sample.body, [field])) {
        await route.send({ body }).expect(namesField(field));
      }
    });

    test('refuses a body that is broken, of another type or too large', async () => {
      for (const text of someOf([...BAD_JSON, `{"key":"deep","value":${DEEP}}`], 1, key)) {
        await route.sendText(text).expect(refusal('malformed_request'));
      }
      await route.sendText('name=Changed', 'form').expect(refusal('malformed_request'));
      const tooLong = 'x'.repeat(endpoint.maxBodyBytes ?? 300_000);
      await route.sendText(`{"a":"${tooLong}"}`).expect(refusal('body_too_large'));
    });
  });

  describe.each(endpoint.upload ? ['an upload'] : [])('as %s', () => {
    const { send, sendText } = route;

    test.each(fieldsOf(endpoint.body))('refuses a bad form field %s', async (field) => {
      await send({ body: { [`${field}[$ne]`]: '1' } }).expect(400);
      await send({ body: { [`${field}[4294967294]`]: '1' } }).expect(400);
      await send({ body: { [field]: ['1', '1'] } }).expect(namesField(field));
      await send({ body: { [field]: 'x'.repeat(2000) } }).expect(namesField(field));
      await send({ body: { [field]: 'x'.repeat(30_000) } }).expect(refusal('body_too_large'));
    });

    test('refuses a missing, doubled, cut-off or oversized file', async () => {
      await sendText('{"file":{"$ne":null}}').expect(refusal('file_required'));
      await send().attach('file', route.sample.file.bytes, 'again').expect(400);
      await sendText('--cut\r\nContent-Dis', 'multipart/form-data; boundary=cut').expect(
        refusal('malformed_request'),
      );
      const bytes = Buffer.alloc(endpoint.upload.maxBytes + 1);
      await send({ file: { name: 'big', bytes } }).expect(refusal('file_too_large'));
    });
  });

  // Last, since some of these requests succeed and use the sample up.
  test('is not broken by odd headers', async () => {
    for (const headers of someOf(ODD_HEADERS, 1, key)) {
      const { status } = await route.sendText(JSON.stringify(route.sample.body ?? {})).set(headers);
      expect({ headers, failed: status >= 500 }).toEqual({ headers, failed: false });
    }
  });

  test('answers no odd value with a 500', async () => {
    const { method, path } = splitRouteKey(key);
    const requests = oddRequests(document.paths[path][method], route.sample);
    const numRuns = THOROUGH ? 60 : 4;
    for (const changes of fc.sample(requests, { seed: seedOf(key), numRuns })) {
      const { status, body } = await route.send(changes);
      expect.soft(status, `${body.code} for ${JSON.stringify(changes)}`).toBeLessThan(500);
    }
  });
});

test('an unknown route or method is a JSON 404', async () => {
  await app.anonymous.get('/nothing').expect(refusal('not_found'));
  await app.anonymous.delete('/health').expect(refusal('not_found'));
});

test('a refusal never repeats what was typed', async () => {
  const { text } = await app.anonymous
    .post('/auth/send-registration-otp', { email: 'not-an-address', password: 'my-weak-secret' })
    .expect(400);
  expect(text).not.toMatch(/my-weak-secret|not-an-address/);
});

test.each([
  ['vi-VN,en;q=0.5', 'Không tìm thấy tài nguyên'],
  ['fr, en;q=0.8, vi;q=0.2', 'Resource not found'],
  ['ko', expect.stringMatching(/[가-힣]/)],
])('a refusal follows Accept-Language %s', async (header, message) => {
  const { body } = await app.anonymous.get('/nothing').set('Accept-Language', header);
  expect(body).toEqual({ success: false, code: 'not_found', message });
});
