const texts = new WeakMap<object, Buffer>();

const keptJsonOf = (value: unknown): Buffer | undefined =>
  typeof value === 'object' && value !== null ? texts.get(value) : undefined;

/** Writes out, once, a value that many answers hold and that never changes. Returns its size. */
export function keepJson(value: object): number {
  const text = Buffer.from(JSON.stringify(value));
  texts.set(value, text);
  return text.length;
}

/** `JSON.stringify`, using what was kept of the value, or of its fields. */
export function toJson(value: unknown): Buffer | string {
  const whole = keptJsonOf(value);
  if (whole) return whole;
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  if (!isRecord || !Object.values(value).some(keptJsonOf)) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Buffer.concat([
    ...fields.flatMap(([name, field], at) => [
      Buffer.from(`${at === 0 ? '{' : ','}${JSON.stringify(name)}:`),
      keptJsonOf(field) ?? Buffer.from(JSON.stringify(field)),
    ]),
    Buffer.from('}'),
  ]);
}
