import { useEffect } from 'react';

/** Each waits until the change that was just made is on the page. */
function focusSoon(find: () => HTMLElement | null | undefined): void {
  requestAnimationFrame(() => {
    const element = find();
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest' });
  });
}

export function focusOn(id: string): void {
  focusSoon(() => document.getElementById(id));
}

export function focusFieldIn(id: string): void {
  focusSoon(() => document.getElementById(id)?.querySelector<HTMLElement>('input, textarea'));
}

/** For when the focused control has left the page. */
export function focusPage(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** For a change that may, or may not, take the focused control away. */
export function focusPageIfLost(): void {
  requestAnimationFrame(() => document.activeElement === document.body && focusPage());
}

/** Each step of a page begins at its top, as a new page would. */
export function useTopOnStep(step: unknown): void {
  useEffect(() => {
    scrollTo(0, 0);
    focusPage();
  }, [step]);
}
