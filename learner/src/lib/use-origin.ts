import { useSearchParams } from 'react-router';

export interface Origin {
  path: string;
  label: 'groups.toCourse' | 'nav.classes';
}

export const CLASSES: Origin = { path: '/classes', label: 'nav.classes' };

/** The course or the classes that a group or an exam was opened from, as its address says. */
export function useOrigin(): Origin | undefined {
  const [address] = useSearchParams();
  const course = address.get('course');
  if (course) return { path: `/courses/${encodeURIComponent(course)}`, label: 'groups.toCourse' };
  return address.get('from') === 'classes' ? CLASSES : undefined;
}
