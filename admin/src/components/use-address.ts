import { useSearchParams } from 'react-router';

interface Address {
  text: (name: string) => string;
  /** The first of `values`, unless the address names another of them. */
  choice: <Value extends string>(name: string, values: readonly [Value, ...Value[]]) => Value;
  /** Undefined unless it is a whole number from 1. */
  ordinal: (name: string) => number | undefined;
  /** Goes back to the first page, unless `changes` name one. An empty value is removed. */
  change: (changes: Record<string, string>) => void;
}

/** A screen's filters, kept in its address so that Back, a reload and a shared link keep them. */
export function useAddress(): Address {
  const [search, setSearch] = useSearchParams();
  const text = (name: string): string => search.get(name) ?? '';
  return {
    text,
    choice: (name, values) => values.find((value) => value === text(name)) ?? values[0],
    ordinal: (name) => (/^[1-9]\d{0,5}$/.test(text(name)) ? Number(text(name)) : undefined),
    change: (changes) => {
      const entries = Object.entries({ ...Object.fromEntries(search), page: '', ...changes });
      setSearch(
        entries.filter(([, value]) => value !== ''),
        { replace: true },
      );
    },
  };
}
