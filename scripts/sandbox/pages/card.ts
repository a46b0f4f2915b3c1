import * as z from 'zod';
import type { Form } from './layout';
import type { Problem } from './wording';

export const TEST_CARDS = { succeeds: '4242 4242 4242 4242', declined: '4000 0000 0000 0002' };

export const typed = z.string().trim().catch('');

const cardFields = z.object({
  number: typed,
  holder: typed,
  month: typed,
  year: typed,
  cvv: typed,
});

type Card = z.output<typeof cardFields>;
export type CardForm = Form<keyof Card>;

const digitsOf = (number: string): string => number.replace(/[\s-]/g, '');

function passesLuhn(digits: string): boolean {
  const sum = Array.from(digits, Number)
    .toReversed()
    .map((digit, place) => (place % 2 === 1 ? digit * 2 : digit))
    .reduce((total, value) => total + (value > 9 ? value - 9 : value), 0);
  return sum % 10 === 0;
}

function numberProblem(digits: string): Problem | undefined {
  if (!digits) return 'numberRequired';
  if (!/^\d{13,19}$/.test(digits) || !passesLuhn(digits)) return 'numberInvalid';
  return Object.values(TEST_CARDS).map(digitsOf).includes(digits) ? undefined : 'notTestCard';
}

function expiryProblems({ month, year }: Card, now: Date): CardForm['problems'] {
  const problems: CardForm['problems'] = {};
  if (!/^(0?[1-9]|1[0-2])$/.test(month)) problems.month = month ? 'monthInvalid' : 'monthRequired';
  if (!/^(20)?\d\d$/.test(year)) problems.year = year ? 'yearInvalid' : 'yearRequired';
  if (problems.month || problems.year) return problems;
  const yearsLeft = 2000 + Number(year.slice(-2)) - now.getUTCFullYear();
  if (yearsLeft < 0) return { year: 'expired' };
  // A card is good to the end of its month.
  return yearsLeft === 0 && Number(month) <= now.getUTCMonth() ? { month: 'expired' } : {};
}

/** The form to show again, or nothing if the card pays. */
export function refuseCard(posted: unknown, now: Date): CardForm | undefined {
  const card = cardFields.parse(posted);
  const number = numberProblem(digitsOf(card.number));
  const problems: CardForm['problems'] = {
    number,
    holder: card.holder ? undefined : 'holderRequired',
    ...expiryProblems(card, now),
    cvv: /^\d{3,4}$/.test(card.cvv) ? undefined : card.cvv ? 'cvvInvalid' : 'cvvRequired',
  };
  // Any other number may be a real one, so it is not even sent back.
  const values = { ...card, number: number ? '' : card.number };
  if (Object.values(problems).some(Boolean)) return { values, problems };
  const declined = digitsOf(card.number) === digitsOf(TEST_CARDS.declined);
  return declined ? { values, problems: { number: 'declined' } } : undefined;
}
