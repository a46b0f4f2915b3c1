import { LEVELS } from '@hangil/shared/content/constants';
import type { GroupListQuery } from '@hangil/shared/content/schemas';
import { useSearchParams } from 'react-router';

interface Filters {
  address: URLSearchParams;
  q: string;
  level: GroupListQuery['level'];
  /** An empty value takes the filter off. */
  setFilter: (name: string, value: string) => void;
  clearFilters: () => void;
}

/** A catalogue's filters, kept in the address. A value that means nothing is ignored. */
export function useFilters(): Filters {
  const [address, setAddress] = useSearchParams();
  return {
    address,
    q: address.get('q')?.slice(0, 100) ?? '',
    level: LEVELS.find((level) => level === address.get('level')),
    setFilter(name, value) {
      // From the address itself, since a search arrives after a pause in which another filter may have changed.
      const others = [...new URLSearchParams(location.search)].filter(([other]) => other !== name);
      setAddress(value ? [...others, [name, value]] : others, { replace: true });
    },
    clearFilters: () => setAddress({}, { replace: true }),
  };
}
