import { randomInt } from 'node:crypto';
import { CODE_ALPHABET } from '@hangil/shared/billing/order-code';

/** One that a person can read out and type. */
export const randomCode = (length: number): string =>
  Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
