import fc from 'fast-check';
import type { Sample } from './samples/sample';

const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  'a\0b',
  '\ud800',
  '\u202e',
  '$where',
  'a.b',
  '__proto__',
  'constructor',
  '(',
  '\\',
  '%',
  '0000-01-01',
  '9999-12-31',
  '2027-02-30',
  '0000-01-01T00:00:00Z',
  '9999-12-31T23:59:59.999Z',
  '0'.repeat(24),
  'F'.repeat(24),
  '-1',
  '1e99',
  'NaN',
  '=1+1',
  '<a',
  '\r\nBcc: a@example.com',
];
const oddText = fc.oneof(
  fc.constantFrom(...ODD_TEXTS),
  fc.string({ unit: 'binary', maxLength: 12 }),
);
const oddNumber = fc.oneof(fc.constantFrom(0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308), fc.integer());

/** Mostly of the type that the field takes, since that is what gets past validation. */
function oddFor(right: unknown): fc.Arbitrary<unknown> {
  const anything = fc.oneof(
    fc.constantFrom(null, undefined, [], {}, [null]),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const alike = Array.isArray(right)
    ? fc.oneof(fc.constant([...right, ...right]), withOddField(right))
    : typeof right === 'object' && right !== null
      ? withOddField(right)
      : typeof right === 'number'
        ? oddNumber
        : oddText;
  return fc.oneof({ arbitrary: alike, weight: 3 }, { arbitrary: anything, weight: 1 });
}

function withOddField(value: object, fields = Object.keys(value)): fc.Arbitrary<object> {
  return fc
    .constantFrom(...fields, ...(fields.length > 0 ? [] : ['extra']))
    .chain((field) =>
      oddFor(value[field]).map((odd) => Object.assign(structuredClone(value), { [field]: odd })),
    );
}

const asText = (value: unknown) =>
  (typeof value === 'string' ? value : (JSON.stringify(value) ?? '')).toWellFormed();

/** A list's `filter`, `range` and `sort` are JSON inside a text. */
const oddParameter = (name: string, right = '') =>
  (/^[[{]/.test(right)
    ? fc.oneof(oddFor(JSON.parse(right)), withOddField({ q: '', id: [''] }))
    : oddText
  ).map((odd) => ({ [name]: asText(odd) }));

/** A request that works, with one value changed, of those that its OpenAPI operation names. */
export function oddRequests(
  { parameters = [], requestBody },
  sample: Sample,
): fc.Arbitrary<Sample> {
  const [content] = Object.values<{ schema: { properties?: object } }>(requestBody?.content ?? {});
  const fields = Object.keys(content?.schema.properties ?? {}).filter((field) => field !== 'file');
  const inAddress = parameters.map(({ name, in: place }) =>
    place === 'path'
      ? oddText.map((odd) => ({
          params: { ...sample.params, [name]: encodeURIComponent(asText(odd)) },
        }))
      : oddParameter(name, sample.query?.[name]).map((odd) => ({
          query: { ...sample.query, ...odd },
        })),
  );
  const inBody = sample.file
    ? [
        ...fields.map((field) =>
          oddParameter(field).map((odd) => ({ body: { ...sample.body, ...odd } })),
        ),
        fc
          .nat(sample.file.bytes.length)
          .map((end) => ({ file: { ...sample.file, bytes: sample.file.bytes.subarray(0, end) } })),
      ]
    : fields.map((field) => withOddField(sample.body ?? {}, [field]).map((body) => ({ body })));
  return fc.oneof(
    ...inAddress,
    ...inBody,
    oddParameter('extra').map((odd) => ({ query: { ...sample.query, ...odd } })),
  );
}
