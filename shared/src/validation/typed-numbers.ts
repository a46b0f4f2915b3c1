/** Banks and phones show a number in groups, and people copy it so. */
export const withoutSeparators = (typed: string): string => typed.replace(/[\s.-]/g, '');

/** A Vietnamese phone number as it is dialled at home. */
export const localPhone = (typed: string): string =>
  withoutSeparators(typed).replace(/^\+840?/, '0');
