/** Not `crypto.randomUUID`, which is missing where a school is served without HTTPS. */
export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export const newGuid = (): string =>
  randomHex(16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Shaped like a stored id. The server replaces any that it did not give. */
export const draftId = (): string => randomHex(12);
