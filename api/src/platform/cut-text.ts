/** At most `length` UTF-16 units, without the half of an emoji that the cut may leave. */
export const cutText = (text: string, length: number): string =>
  text.slice(0, length).replace(/\p{Surrogate}$/u, '');
