/** What a package lists, and what each period keeps a copy of. Money is whole VND. */
export interface Prices {
  price: number;
  extraLanguagePrice: number;
}

export const priceFor = ({ price, extraLanguagePrice }: Prices, languages: number): number =>
  price + extraLanguagePrice * (languages - 1);

/** Null for a package that never ends. */
export const pricePerDay = (total: number, days: number | null): number | null =>
  days === null ? null : Math.round(total / days);
