import type { ContentKind } from '@hangil/shared/content/constants';
import { useLocation } from 'react-router';

/** Vocabulary and grammar share their screens, and the address says which this is. */
export const useKind = (): ContentKind =>
  /^\/grammar-groups/i.test(useLocation().pathname) ? 'grammar' : 'vocabulary';
